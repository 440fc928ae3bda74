from django.urls import include, path

from golfscore.pocket.phone import views

urlpatterns = [
    path("club/phone", views.this_phone, name="this-phone"),
    path("club/phone/file", views.file, name="phone-file"),
    path("club/phone/before-upgrade", views.copy_before_upgrade, name="before-upgrade"),
    path("club/phone/choose/<slug:slug>", views.choose, name="choose-version"),
    path("", include("golfscore.urls")),
]
