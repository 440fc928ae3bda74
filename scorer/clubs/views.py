from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorer.clubs import queries
from scorer.clubs.forms import (
    ClubForm,
    CodeForm,
    DeleteClubForm,
    DeviceNameForm,
    RenameClubForm,
    WhoForm,
)
from scorer.clubs.home import home_of, turns_of
from scorer.models import Club, Link, Role
from scorer.services import clubs, devices, links
from scorer.services.errors import Conflict
from scorer.services.profiles import say_who_holds
from scorer.web.access import DEVICE_COOKIE, Request, Visitor, get_club
from scorer.web.founding import found_club
from scorer.web.invitations import invitation
from scorer.web.limits import WRONG_LINKS
from scorer.web.user_agents import is_link_preview


@require_safe
def home(request: Request) -> HttpResponse:
    visitor = request.visitor
    club, guest_games = visitor.club, queries.as_guest(visitor)
    if club is None:
        context = {
            "form": CodeForm(),
            "turns": turns_of(visitor.device),
            "as_guest": guest_games,
            "may_start": visitor.may_found_club and not visitor.is_forgotten,
        }
        return render(request, "clubs/welcome.html", context)
    context = {
        "club": club,
        "rights": visitor.rights,
        "home": home_of(club, visitor.device),
        "as_guest": guest_games,
        "just_deleted": queries.restorable(visitor, request.GET.get("deleted", "")),
    }
    if not visitor.grants[0].asked_who:
        context |= {"who_form": WhoForm(club, visitor.rights), "known": club.known_players()}
    return render(request, "clubs/home.html", context)


@require_safe
def turns(request: Request) -> HttpResponse:
    return JsonResponse({"turns": len(turns_of(request.visitor.device))})


@require_http_methods(["GET", "HEAD", "POST"])
def me(request: Request) -> HttpResponse:
    club, visitor = get_club(request), request.visitor
    form = WhoForm(club, visitor.rights, request.POST if request.method == "POST" else None)
    if form.is_valid():
        was_asked = visitor.grants[0].asked_who
        say_who_holds(visitor.grants[0], form.cleaned_data["name"])
        return _redirect_within(club, "club") if was_asked else redirect("home")
    context = {"club": club, "who_form": form, "known": club.known_players()}
    return render(request, "clubs/me.html", context, status=422 if form.errors else 200)


@require_safe
def join(request: Request, token: str) -> HttpResponse:
    # An installed app starts here every time, also after its link has been renewed.
    if "app" in request.GET and request.visitor.club:
        return redirect("home")
    WRONG_LINKS.check(request)
    link = links.find_link(token)
    if link is None:
        WRONG_LINKS.spend(request)
        context = {"form": CodeForm(), "problem": links.DEAD_LINK}
        return render(request, "clubs/join.html", context, status=404)
    if request.method == "HEAD" or is_link_preview(request.visitor.user_agent):
        # A person who is taken for a preview gets in with one more tap.
        return render(request, "clubs/join.html", {"form": CodeForm(initial={"code": token})})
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
        found_club(request, form.cleaned_data["name"])
        return redirect("home")
    return render(request, "clubs/new.html", {"form": form}, status=422 if form.errors else 200)


@require_POST
def choose(request: Request, club: int) -> HttpResponse:
    grant = next((grant for grant in request.visitor.grants if grant.club_id == club), None)
    if grant is None:
        raise Http404
    devices.choose(grant)
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def club(request: Request) -> HttpResponse:
    renaming = request.method == "POST"
    club = get_club(request, Role.ORGANISER if renaming else Role.READER)
    shown = {"name": club.name, "seen": club.name}
    form = RenameClubForm(request.POST if renaming else None, initial=shown)
    status = 422 if form.errors else 200
    if form.is_valid():
        try:
            clubs.rename_club(club, **form.cleaned_data)
        except Conflict as conflict:
            form = RenameClubForm(shown | {"name": form.cleaned_data["name"]})
            form.add_error("name", str(conflict))
            status = conflict.status
        else:
            return _redirect_within(club, "club")
    return _render_club(request, club, status, form=form)


@require_POST
def name_device(request: Request) -> HttpResponse:
    club, form = get_club(request), DeviceNameForm(request.POST)
    if not form.is_valid():
        return _render_club(request, club, 422, device_form=form)
    devices.name_device(request.visitor.register(), form.cleaned_data["device_name"])
    return _redirect_within(club, "club")


@require_safe
def connect(request: Request) -> HttpResponse:
    club = get_club(request)
    roles, role = _roles_on_offer(request, request.GET.get("role"))
    context = {
        "roles": roles,
        "role": role,
        "invitation": invitation(request, links.club_link(club, role)),
        "code": links.current_code(club, role),
    }
    return render(request, "clubs/connect.html", context)


@require_POST
def issue_code(request: Request) -> HttpResponse:
    club = get_club(request, Role.MEMBER)
    _roles, role = _roles_on_offer(request, request.POST.get("role"))
    links.issue_code(club, role)
    query = {"club": str(club.uid), "role": str(role.value)}
    return redirect(reverse("connect", query=query, fragment="code"))


@require_http_methods(["GET", "HEAD", "POST"])
def list_devices(request: Request) -> HttpResponse:
    club = get_club(request, Role.ORGANISER)
    devices.note_visit(request.visitor.register())
    listed = queries.devices(club)
    if request.method != "POST":
        return render(request, "clubs/devices.html", {"devices": listed})
    others = [row.device.pk for row in listed if row.device != request.visitor.device]
    chosen = [pk for pk in others if str(pk) in request.POST.getlist("device")]
    links.renew_links(club, shut_out=chosen)
    messages.success(request, _("The links are new. Only the devices below are still in."))
    return _redirect_within(club, "devices")


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: Request) -> HttpResponse:
    club = get_club(request, Role.ORGANISER)
    form = DeleteClubForm(club, request.POST if request.method == "POST" else None)
    if form.is_valid():
        clubs.delete_club(club)
        messages.success(request, _("The club was deleted."))
        response = redirect("home")
        request.visitor.refresh()
        if request.visitor.is_forgotten:
            # Whoever deleted their last club starts afresh, with no warning that it is gone.
            request.visitor = Visitor("")
            response.delete_cookie(DEVICE_COOKIE)
        return response
    return render(request, "clubs/delete.html", {"form": form}, status=422 if form.errors else 200)


def _render_club(request: Request, club: Club, status: int, **forms: Form) -> HttpResponse:
    visitor = request.visitor
    context = {
        "club": club,
        "form": RenameClubForm(initial={"name": club.name, "seen": club.name}),
        "device_form": DeviceNameForm(initial={"device_name": visitor.grants[0].device.name}),
        "rights": visitor.rights,
        "role": Role(visitor.rights.club),
        "players": queries.players(club),
        "others": visitor.grants[1:],
        "deleted": queries.deleted(club).filter(visitor.unsealed(club))
        if visitor.rights.is_member
        else [],
    }
    return render(request, "clubs/club.html", context | forms, status=status)


def _redirect_within(club: Club, page: str) -> HttpResponse:
    """Another tab may have chosen another club since the form was opened."""
    return redirect(reverse(page, query={"club": str(club.uid)}))


def _admit(request: Request, link: Link) -> HttpResponse:
    devices.admit(request.visitor.register(), link)
    return redirect(link.game or "home")


def _roles_on_offer(request: Request, asked: str | None) -> tuple[list[Role], Role]:
    """Nobody hands out more than they have. Member is the default."""
    roles = [role for role in Role if role <= request.visitor.rights.club]
    default = min(roles[-1], Role.MEMBER)
    return roles, next((role for role in roles if str(role.value) == asked), default)
