from django.urls import path

from golfscore.pocket.home import views

urlpatterns = [
    path("club/pocket", views.take_along, name="take-along"),
    path("pocket/", views.packed_file, name="pocket"),
    path("pocket/<path:file>", views.packed_file, name="pocket-file"),
    path("import/pocket", views.hand_in, name="hand-in"),
    path("games/<slug:slug>/luggage", views.luggage, name="luggage"),
]
