"""What makes the site an app on a phone's home screen."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from golfscore.server.staticfiles import fingerprint
from scorer.models import Role
from scorer.services.links import club_link
from scorer.web.access import Request

FELT = "#14532f"


@require_safe
def manifest(request: Request) -> HttpResponse:
    """An iPhone gives an installed app cookies of its own, so it starts at its club's link."""
    start = "/"
    if club := request.visitor.club:
        start = club_link(club, Role(request.visitor.rights.club)).get_absolute_url() + "?app"
    icons = [
        {
            "src": static(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Golfscore",
        "short_name": "Golfscore",
        "description": _("For six-card Golf and Husarengolf"),
        "lang": get_language(),
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, which is its scope. Any upgrade changes it, and so empties its cache."""
    return HttpResponse(_worker(), content_type="text/javascript; charset=utf-8")


@cache
def _worker() -> str:
    script = Path(settings.BASE_DIR, "static", "service-worker.js").read_text(encoding="utf-8")
    templates = sorted(Path(settings.BASE_DIR, "templates").rglob("*.html"))
    return f'const VERSION = "{fingerprint(*templates)}";\n{script}'
