"""The settings on a phone: the app's own, less what only a server has."""

import os

from csp.constants import SELF

from golfscore import settings as usual
from golfscore.settings import *  # noqa: F403

OTHER_PHONES = False
RATE_LIMITS = False

# The folder that the edition is hosted in. The worker says which that is.
_HOSTED_AT = os.environ.get("GOLFSCORE_POCKET_PATH", "/")
FORCE_SCRIPT_NAME = f"{_HOSTED_AT}app"
STATIC_URL = f"{FORCE_SCRIPT_NAME}/static/"
ROOT_URLCONF = "golfscore.pocket.phone.urls"

_SERVERS_OWN = ("golfscore.", "django.contrib.staticfiles", "whitenoise", "django.middleware.gzip")
INSTALLED_APPS = [name for name in usual.INSTALLED_APPS if not name.startswith(_SERVERS_OWN)]
MIDDLEWARE = [
    *(name for name in usual.MIDDLEWARE if not name.startswith(_SERVERS_OWN)),
    "golfscore.pocket.phone.unstored.explain",
]
TEMPLATES = [usual.TEMPLATES[0].copy()]
TEMPLATES[0]["DIRS"] = [usual.BASE_DIR / "templates/pocket/overlay", *TEMPLATES[0]["DIRS"]]
TEMPLATES[0]["OPTIONS"] = TEMPLATES[0]["OPTIONS"] | {
    "libraries": {"pocket": "golfscore.pocket.phone.tags"}
}

# The file is in memory. The worker stores it whole after each request, so it needs no journal.
DATABASES = {
    "default": usual.DATABASES["default"]
    | {"OPTIONS": {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}}
}

# The app is shown in a frame of the page that runs it.
X_FRAME_OPTIONS = "SAMEORIGIN"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": usual.CONTENT_SECURITY_POLICY["DIRECTIVES"] | {"frame-ancestors": [SELF]}
}
