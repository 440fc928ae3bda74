from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.clubs import queries
from scorer.clubs.forms import DEAD_LINK, ClubForm, CodeForm, DeleteClubForm
from scorer.models import Link, Role
from scorer.services import clubs
from scorer.web.access import Request, get_club
from scorer.web.invitations import invitation
from scorer.web.limits import WRONG_LINKS


@require_safe
def home(request: Request) -> HttpResponse:
    club = request.visitor.club
    guest_games = queries.as_guest(request.visitor)
    if club is None:
        return render(request, "clubs/welcome.html", {"form": CodeForm(), "as_guest": guest_games})
    context = {
        "club": club,
        "rights": request.visitor.rights,
        "in_progress": queries.in_progress(club),
        "recent": queries.recent(club),
        "as_guest": guest_games,
        "just_deleted": queries.restorable(request.visitor, request.GET.get("deleted", "")),
    }
    return render(request, "clubs/home.html", context)


@require_safe
def join(request: Request, token: str) -> HttpResponse:
    # An installed app starts here every time, also after its link has been renewed.
    if "app" in request.GET and request.visitor.club:
        return redirect("home")
    WRONG_LINKS.check(request)
    link = clubs.find_link(token)
    if link is None:
        WRONG_LINKS.spend(request)
        context = {"form": CodeForm(), "problem": DEAD_LINK}
        return render(request, "clubs/join.html", context, status=404)
    return _admit(request, link)


@require_http_methods(["GET", "HEAD", "POST"])
def enter_code(request: Request) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        WRONG_LINKS.check(request)
        if form.is_valid():
            return _admit(request, form.cleaned_data["code"])
        WRONG_LINKS.spend(request)
    return render(request, "clubs/join.html", {"form": form}, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def found(request: Request) -> HttpResponse:
    form = ClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        clubs.found_club(request, form.cleaned_data["name"])
        return redirect("home")
    return render(request, "clubs/new.html", {"form": form}, status=422 if form.errors else 200)


@require_POST
def choose(request: Request, club: int) -> HttpResponse:
    grant = next((grant for grant in request.visitor.grants if grant.club_id == club), None)
    if grant is None:
        raise Http404
    clubs.choose(grant)
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def club(request: Request) -> HttpResponse:
    renaming = request.method == "POST"
    club = get_club(request, Role.ORGANISER if renaming else Role.READER)
    form = ClubForm(request.POST if renaming else None, initial={"name": club.name})
    if form.is_valid():
        clubs.rename_club(club, form.cleaned_data["name"])
        return redirect("home")
    rights = request.visitor.rights
    context = {
        "club": club,
        "form": form,
        "rights": rights,
        "role": Role(rights.club),
        "others": request.visitor.grants[1:],
        "deleted": queries.deleted(club) if rights.is_member else [],
    }
    return render(request, "clubs/club.html", context, status=422 if form.errors else 200)


@require_safe
def connect(request: Request) -> HttpResponse:
    club = get_club(request)
    roles, role = _roles_on_offer(request, request.GET.get("role"))
    context = {
        "roles": roles,
        "role": role,
        "invitation": invitation(request, clubs.club_link(club, role)),
        "code": clubs.current_code(club, role),
    }
    return render(request, "clubs/connect.html", context)


@require_POST
def issue_code(request: Request) -> HttpResponse:
    club = get_club(request, Role.MEMBER)
    _roles, role = _roles_on_offer(request, request.POST.get("role"))
    clubs.issue_code(club, role)
    return redirect(reverse("connect", query={"role": role.value}, fragment="code"))


@require_POST
def renew_links(request: Request) -> HttpResponse:
    clubs.renew_links(get_club(request, Role.ORGANISER))
    messages.success(request, _("The links are new. The old ones no longer let anyone in."))
    return redirect("connect")


@require_http_methods(["GET", "HEAD", "POST"])
def devices(request: Request) -> HttpResponse:
    club = get_club(request, Role.ORGANISER)
    found = queries.devices(club)
    if request.method != "POST":
        return render(request, "clubs/devices.html", {"devices": found})
    for device in found:
        if str(device.pk) == request.POST.get("device") and device != request.visitor.device:
            clubs.remove_device(club, device.pk)
    return redirect("devices")


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: Request) -> HttpResponse:
    club = get_club(request, Role.ORGANISER)
    form = DeleteClubForm(club, request.POST if request.method == "POST" else None)
    if form.is_valid():
        clubs.delete_club(club)
        return redirect("home")
    return render(request, "clubs/delete.html", {"form": form}, status=422 if form.errors else 200)


def _admit(request: Request, link: Link) -> HttpResponse:
    clubs.admit(request.visitor, link)
    return redirect(link.game or "home")


def _roles_on_offer(request: Request, asked: str | None) -> tuple[list[Role], Role]:
    """Nobody hands out more than they have. Member is the default."""
    roles = [role for role in Role if role <= request.visitor.rights.club]
    default = min(roles[-1], Role.MEMBER)
    return roles, next((role for role in roles if str(role.value) == asked), default)
