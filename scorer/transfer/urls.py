from django.urls import path

from scorer.transfer import views

urlpatterns = [
    path("club/data", views.overview, name="transfer"),
    path("export/<slug:format>", views.export, name="export"),
    path("import", views.import_file, name="import"),
]
