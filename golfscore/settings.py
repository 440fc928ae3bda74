"""Django's settings. What can be changed is read from the environment: see docs/hosting.md."""

import os
import re
import sys
from pathlib import Path
from typing import Any

import dj_database_url
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from golfscore.server import data_folder

# A wheel carries templates and static files inside the package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = data_folder.location()

DEBUG = os.environ.get("GOLFSCORE_DEBUG") == "on"
# Lazy, so that reading the settings creates nothing on disk.
SECRET_KEY = lazy(data_folder.secret_key, str)(DATA_DIR)
# A home server's address changes from day to day.
ALLOWED_HOSTS = ["*"]
RATE_LIMITS = os.environ.get("GOLFSCORE_RATE_LIMIT") != "off"
# Over plain HTTP browsers ignore this header, and log an error on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

if PUBLIC_URL := os.environ.get("GOLFSCORE_URL", "").strip().rstrip("/").lower():
    if not (_public := re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?", PUBLIC_URL)):
        raise ImproperlyConfigured("GOLFSCORE_URL should look like https://golf.example.org")
    # The others are for a monitor on this machine that asks for /healthz.
    ALLOWED_HOSTS = [_public[2], "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    if _public[1] == "https":
        SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
        SESSION_COOKIE_SECURE = True  # The messages' cookie goes by it.
        SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
        SECURE_REDIRECT_EXEMPT = ["^healthz$"]
        SECURE_HSTS_SECONDS = 365 * 24 * 3600
        # HSTS for subdomains, or preloaded, would bind the host's other sites, and for years.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
        SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
_new_clubs = os.environ.get("GOLFSCORE_NEW_CLUBS")
OPEN_TO_NEW_CLUBS = _new_clubs == "on" if PUBLIC_URL else _new_clubs != "off"
# What the server calls itself on a home network. Empty, it makes a name up.
NETWORK_NAME = os.environ.get("GOLFSCORE_NAME", "").strip().lower().removesuffix(".local")
if not re.fullmatch(r"([a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?)?", NETWORK_NAME):
    raise ImproperlyConfigured("GOLFSCORE_NAME takes up to 40 of a to z, digits and inner hyphens")
_backups = os.environ.get("GOLFSCORE_BACKUPS")
AUTOMATIC_BACKUPS = _backups != "off"
BACKUP_DIR = Path(_backups or DATA_DIR / "backups").expanduser().absolute()
# Off in the pocket edition, which no other device can reach. What needs one is then hidden.
OTHER_PHONES = True
# If the pocket edition has been written here, the server offers it.
POCKET_DIR = Path(os.environ.get("GOLFSCORE_POCKET") or DATA_DIR / "pocket").absolute()

ROOT_URLCONF = "golfscore.urls"
WSGI_APPLICATION = "golfscore.wsgi.application"

INSTALLED_APPS = [
    "golfscore.server",
    "golfscore.pocket",
    "scorer",
    "django_htmx",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "golfscore.moving.offer_name",
    "scorer.web.middleware.remember_device",
    "scorer.web.middleware.use_time_zone",
    "scorer.web.middleware.keep_private",
    "scorer.web.middleware.ExplainRefusals",
]

TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "scorer.web.context.other_phones",
                "golfscore.pocket.home.offer.pocket_offered",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "scorer.display.playing_cards",
                "scorer.display.tags",
                "scorer.display.sheet_tags",
                "scorer.learning.tags",
            ],
        },
    }
]

DATABASES: dict[str, dj_database_url.DBConfig] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_DIR / "golfscore.sqlite3"),
        "CONN_MAX_AGE": None,
    }
}
if database_url := os.environ.get("DATABASE_URL"):
    try:
        DATABASES["default"] = dj_database_url.parse(
            database_url, conn_max_age=None, conn_health_checks=True
        )
    except ValueError:
        # The parser's own message could quote the password.
        raise ImproperlyConfigured(
            "DATABASE_URL should look like postgres://USER:PASSWORD@HOST/NAME"
        ) from None
# How long a write waits for another. It is less than a page waits for its reply.
_LOCK_SECONDS = 5
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # A deferred transaction fails at once when it meets another writer; this kind waits.
        "transaction_mode": "IMMEDIATE",
        "timeout": _LOCK_SECONDS,
        # A score that was confirmed is on the disk, even if the power then fails. Without
        # fullfsync, a Mac leaves it in the drive's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    }
else:
    _given = DATABASES["default"].setdefault("OPTIONS", {})
    _given["options"] = f"-c lock_timeout={_LOCK_SECONDS}s {_given.get('options', '')}"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MAX_UPLOAD_MB = 20
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
# An upload is read whole anyway, so a second temporary file would gain nothing.
FILE_UPLOAD_MAX_MEMORY_SIZE = (MAX_UPLOAD_MB + 1) * 2**20
FILE_UPLOAD_PERMISSIONS = 0o600
# None holds anything that could be lost.
CACHES = {
    # What scorer.scorecard.pages draws for a game's watchers.
    "watched": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "watched",
        "TIMEOUT": 30,
    },
    # The counts of scorer.web.limits.
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    },
    # Those of golfscore.moving, which one worker hands out and another takes.
    "tickets": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_DIR / "tickets",
        "TIMEOUT": 60,
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = [PACKAGE_DIR.parent / "scorer" / "locale"]
LANGUAGE_COOKIE_NAME = "golfscore_language"
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_COOKIE_NAME = "golfscore_csrf"
# Keeps secret links from other sites. With "no-referrer", forms would fail the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_ROOT = DATA_DIR / "collected-static"
# Straight from their sources, so that runserver and tests need neither DEBUG nor collectstatic.
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True

# How often an idle stream repeats itself, so that a page can tell when it has been cut off.
LIVE_HEARTBEAT_SECONDS = 15
# In each process.
MAX_STREAMS = 200 if sys.platform == "win32" else 10_000
MAX_STREAMS_PER_ADDRESS = 500

# With DEBUG off, Django would send errors by email and show none.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "golfscore.server.logs.DiscreetFormatter",
            "fmt": "%(asctime)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {
        "django": {"level": "WARNING" if DEBUG else "ERROR"},
        # A stranger's wrong Host header is answered with 400, and needs no traceback.
        "django.security": {"level": "CRITICAL"},
        "django.server": {"level": "INFO", "handlers": ["stderr"], "propagate": False},
    },
}
