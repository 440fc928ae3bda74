"""Looking after the club's list of players."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from scorer.history.forms import MergeForm, PlayerForm
from scorer.models import Role
from scorer.services.errors import Refused
from scorer.services.merging import merge_players
from scorer.services.profiles import change_player
from scorer.web.access import Request, get_player


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, player: int) -> HttpResponse:
    who = get_player(request, player, Role.MEMBER)
    shown = {"colour": who.colour, "hidden": who.hidden}
    form = PlayerForm(request.POST if request.method == "POST" else None, initial=shown)
    if form.is_valid():
        change_player(who, **form.cleaned_data)
        return redirect("player", who.pk)
    context = {"form": form, "player": who}
    return render(request, "history/edit_player.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def merge(request: Request, player: int) -> HttpResponse:
    who = get_player(request, player, Role.ORGANISER)
    form = MergeForm(who, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            merge_players(who, form.cleaned_data["into"])
        except Refused as refusal:
            form.add_error("into", str(refusal))
        else:
            return redirect("player", form.cleaned_data["into"].pk)
    context = {"form": form, "player": who}
    return render(request, "history/merge.html", context, status=422 if form.errors else 200)
