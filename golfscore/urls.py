from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from golfscore import home_screen, moving
from golfscore.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("language", require_POST(set_language), name="language"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("service-worker.js", home_screen.service_worker, name="service-worker"),
    path("move/probe", moving.probe, name="probe-name"),
    path("move/leave", moving.leave, name="leave-number"),
    path("move/arrive", moving.arrive, name="arrive"),
    path("", include("golfscore.pocket.home.urls")),
    path("", include("scorer.clubs.urls")),
    path("", include("scorer.scorecard.urls")),
    path("", include("scorer.table.urls")),
    path("", include("scorer.learning.urls")),
    path("", include("scorer.history.urls")),
    path("", include("scorer.transfer.urls")),
    path("", include("scorer.evenings.urls")),
]
