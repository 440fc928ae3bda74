import json

from django.conf import settings
from django.http import FileResponse, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django.views.static import serve

from golfscore.pocket.home import exchange, offer
from golfscore.pocket.home.forms import HandInForm
from scorer.models import Role
from scorer.services.errors import Refused
from scorer.web.access import Request, get_club, get_game
from scorer.web.limits import TRANSFERS


@require_safe
def take_along(request: Request) -> HttpResponse:
    get_club(request, Role.MEMBER)
    context = {"is_packed": offer.is_packed(), "is_trusted": offer.is_trusted(request)}
    return render(request, "pocket/take_along.html", context)


@require_safe
def packed_file(request: Request, file: str = "index.html") -> HttpResponse | FileResponse:
    """The edition holds nobody's games, so anyone may have it."""
    if not offer.is_packed():
        return redirect("take-along")
    if file == offer.EDITION:
        return _edition(request)
    # On an iPhone, only the server's own app on the home screen is let into the club.
    if file == "manifest.webmanifest":
        return redirect("manifest")
    response = serve(request, file, document_root=str(settings.POCKET_DIR))
    if file.endswith(".pack"):
        response["Content-Encoding"] = "identity"  # Or it would be compressed again, each time.
    elif file.endswith(".js"):
        response["Content-Type"] = "text/javascript"  # Windows may call it plain text.
    return response


def _edition(request: Request) -> HttpResponse:
    """With what a static host cannot say: where games are handed in, and to which clubs."""
    edition = json.loads((settings.POCKET_DIR / offer.EDITION).read_bytes())
    clubs = [str(grant.club.uid) for grant in request.visitor.grants if grant.role >= Role.MEMBER]
    home = {"url": reverse("hand-in"), "token": get_token(request), "clubs": clubs}
    return JsonResponse(edition | {"home": home})


@require_POST
def hand_in(request: Request) -> HttpResponse:
    club, form = get_club(request, Role.MEMBER), HandInForm(request.POST, request.FILES)
    try:
        TRANSFERS.check(request)
        if not form.is_valid():
            raise Refused(" ".join(str(errors[0]) for errors in form.errors.values()))
        (drafts, nights), choices = form.cleaned_data["file"], form.cleaned_data["choices"]
        if drafts:
            TRANSFERS.spend(request)
        copies, refused = exchange.take_in(club, drafts, nights, choices or {})
    except Refused as refusal:
        return JsonResponse({"problem": str(refusal)}, status=refusal.status)
    seen = (form.cleaned_data["seen"] or {}) | {copy["slug"]: copy["version"] for copy in copies}
    copies += exchange.copies_of(exchange.news(club, seen))
    return JsonResponse(exchange.parcel(club, request.visitor.me, copies, refused))


@require_safe
def luggage(request: Request, slug: str) -> HttpResponse:
    """A phone keeps this while it scores a game, to carry on with if the server goes away."""
    game, _rights = get_game(request, slug, Role.MEMBER, in_club=True)
    copies = exchange.copies_of(list(exchange.can_travel(game.club).filter(pk=game.pk)))
    me = request.visitor.my_players.get(game.club_id)
    return JsonResponse(exchange.parcel(game.club, me, copies))
