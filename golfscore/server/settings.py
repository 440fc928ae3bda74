"""The settings of the ``golfscore`` command, whose ``serve`` collects the static files first."""

from golfscore.settings import *  # noqa: F403

STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "golfscore.server.staticfiles.HashedStorage"},
}
TEMPLATES[0]["OPTIONS"]["context_processors"] += ["golfscore.server.notices.backups"]  # noqa: F405
WHITENOISE_USE_FINDERS = False
WHITENOISE_AUTOREFRESH = False
