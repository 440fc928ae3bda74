from django.urls import include, path

from golfscore.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("scorer.clubs.urls")),
    path("", include("scorer.scorecard.urls")),
    path("", include("scorer.table.urls")),
    path("", include("scorer.history.urls")),
    path("", include("scorer.transfer.urls")),
]
