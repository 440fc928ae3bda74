from django.urls import include, path

from golfscore.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("scorer.clubs.urls")),
    path("", include("scorer.scorecard.urls")),
]
