"""Django's settings. What can be changed is read from the environment: see docs/hosting.md."""

import os
from pathlib import Path

import dj_database_url
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from golfscore.data import data_folder, secret_key

# A wheel carries templates and static files inside the package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = data_folder()

DEBUG = os.environ.get("GOLFSCORE_DEBUG") == "on"
SECRET_KEY = secret_key(DATA_DIR)
# A home server's address changes from day to day.
ALLOWED_HOSTS = ["*"]

ROOT_URLCONF = "golfscore.urls"
WSGI_APPLICATION = "golfscore.wsgi.application"

INSTALLED_APPS = [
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
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scorer.middleware.remember_device",
    "scorer.middleware.use_time_zone",
    "scorer.middleware.keep_private",
    "scorer.middleware.ExplainRefusals",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "scorer.templatetags.golfscore",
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
            "it should look like postgres://USER:PASSWORD@HOST/NAME"
        ) from None
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # A deferred transaction fails at once when it meets another writer; this kind waits.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
        # FULL: a score that was confirmed is on the disk, even if the power then fails.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
MAX_UPLOAD_MB = 20
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_COOKIE_NAME = "golfscore_csrf"
# Keeps secret links from other sites. With "no-referrer", forms would fail the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
# Over plain HTTP browsers ignore this header, and log an error on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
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

# With DEBUG off, Django would send errors by email and show none.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"()": "golfscore.logs.DiscreetFormatter", "fmt": "%(asctime)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {
        "django": {"level": "WARNING" if DEBUG else "ERROR"},
        "django.server": {"level": "INFO", "handlers": ["stderr"], "propagate": False},
    },
}
