from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe

from scorer.display.sheet import Sheet
from scorer.models import Club, Role
from scorer.services import uploads
from scorer.services.imports import add_games, new_to
from scorer.transfer import exports
from scorer.transfer.errors import BadFile
from scorer.transfer.files import read_file
from scorer.transfer.forms import ReadingForm, UploadForm
from scorer.web.access import Request, get_club
from scorer.web.limits import TRANSFERS

PREVIEWED_GAMES = 5


@require_safe
def overview(request: Request) -> HttpResponse:
    get_club(request)
    return _render_overview(request, UploadForm())


@require_safe
def export(request: Request, format: str) -> HttpResponse:
    club = get_club(request)
    if format not in exports.FORMATS:
        raise Http404
    TRANSFERS.spend(request)
    chosen = exports.FORMATS[format]
    # Not streamed: a failure halfway would leave a file that looks complete.
    response = HttpResponse(exports.export(club, format), content_type=chosen.content_type)
    name = f"golfscore-{timezone.localdate()}.{chosen.extension}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: Request) -> HttpResponse:
    club = get_club(request, Role.MEMBER)
    if request.method != "POST":
        return redirect("transfer")
    TRANSFERS.spend(request)
    if "upload" in request.POST:
        return _preview(request, club, ReadingForm(request.POST))
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return _render_overview(request, form)
    file = form.cleaned_data["file"]
    kept = {"upload": uploads.keep(club, file.read()), "name": file.name}
    return _preview(request, club, ReadingForm(kept))


def _render_overview(request: Request, form: UploadForm) -> HttpResponse:
    status = 422 if form.errors else 200
    return render(request, "transfer/overview.html", {"form": form}, status=status)


def _preview(request: Request, club: Club, form: ReadingForm) -> HttpResponse:
    """Show what the file holds or, once that is confirmed, import it."""
    context: dict[str, Any] = {"form": form}
    if not form.is_valid():
        return render(request, "transfer/preview.html", context, status=422)
    token = form.cleaned_data["upload"]
    try:
        if (content := uploads.fetch(club, token)) is None:
            raise BadFile(_("The file is no longer here. Choose it again."))
        contents = read_file(content, form.cleaned_data["name"], form.reading)
    except BadFile as problem:
        return render(request, "transfer/preview.html", context | {"problem": problem}, status=422)

    # Only the reading that was shown can be confirmed. A changed one is previewed first.
    if request.POST.get("confirm") == repr(form.reading):
        added = len(add_games(club, contents.drafts))
        uploads.drop_all(club)
        done = ngettext("%(count)d game was added.", "%(count)d games were added.", added)
        messages.success(request, done % {"count": added})
        return redirect("history")
    new = new_to(club, contents.drafts)
    context |= {
        "contents": contents,
        "reading": repr(form.reading),
        "new": len(new),
        "known": len(contents.drafts) - len(new),
        "sheets": [Sheet(draft.card) for draft in new[:PREVIEWED_GAMES]],
    }
    return render(request, "transfer/preview.html", context)
