from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scorer.models import Club, Role
from scorer.services import uploads
from scorer.services.errors import Conflict
from scorer.services.imports import bring_in
from scorer.services.uploads import Upload
from scorer.transfer import exports, wording
from scorer.transfer.errors import BadFile
from scorer.transfer.files import open_file
from scorer.transfer.forms import UploadForm, answered, for_the_reader
from scorer.transfer.preview import PAGES, Preview
from scorer.transfer.proposal import Proposal
from scorer.web.access import Request, get_club
from scorer.web.limits import TRANSFERS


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
    parts = exports.export(club, format, request.visitor.unsealed(club))
    response = HttpResponse(parts, content_type=chosen.content_type)
    name = f"golfscore-{timezone.localdate()}.{chosen.extension}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: Request) -> HttpResponse:
    """Take a file or, with ``?upload=``, preview one that is waiting."""
    club = get_club(request, Role.MEMBER)
    overview_url = reverse("transfer", query={"club": str(club.uid)})
    if request.method != "POST" and "upload" not in request.GET:
        return redirect(overview_url)
    TRANSFERS.spend(request)
    if "upload" not in request.GET:
        return _receive(request, club)
    if (upload := uploads.fetch(club, request.GET["upload"])) is None:
        gone = _("That file is no longer waiting. If its games are missing, choose it again.")
        messages.info(request, gone)
        return redirect(overview_url)
    if request.method == "POST":
        return _answer(request, club, upload)
    return _render_preview(request, club, upload)


def _receive(request: Request, club: Club) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return _render_overview(request, form)
    token = uploads.keep(club, form.cleaned_data["name"], form.cleaned_data["content"])
    return redirect(reverse("import", query={"club": str(club.uid), "upload": token}))


def _answer(request: Request, club: Club, upload: Upload) -> HttpResponse:
    """Note the answers, and import the file if they confirm just what the page showed."""
    changed = upload
    try:
        changed = replace(upload, answers=answered(upload.answers, request.POST))
        proposal = _propose(club, changed)
    except BadFile as problem:
        return _render_preview(request, club, upload, problem, typed=changed)
    if proposal.is_settled and request.POST.get("confirm") == proposal.digest:
        try:
            bring_in(club, proposal.arrivals, proposal.contents.nights)
        except Conflict as conflict:
            return _render_preview(request, club, changed, conflict)
        uploads.drop(club, upload.token)
        messages.success(request, " ".join([_("Imported."), wording.summary(proposal)]))
        return redirect(reverse("history", query={"club": str(club.uid)}))
    if "confirm" in request.POST:
        messages.info(request, _("Something has changed, so have another look before you import."))
    uploads.note_answers(club, changed)
    query, wanted = request.GET.copy(), QueryDict(request.POST.get("show", "")[:100])
    turned = [name for name in PAGES if name in wanted]
    for name in turned:
        query[name] = wanted[name]
    return redirect(reverse("import", query=query, fragment=turned[-1] if turned else "top"))


def _propose(club: Club, upload: Upload) -> Proposal:
    return Proposal(club, open_file(upload.content), upload.name, for_the_reader(upload.answers))


def _render_overview(request: Request, form: UploadForm) -> HttpResponse:
    status = 422 if form.errors else 200
    return render(request, "transfer/overview.html", {"form": form}, status=status)


def _render_preview(
    request: Request,
    club: Club,
    upload: Upload,
    problem: BadFile | Conflict | None = None,
    typed: Upload | None = None,
) -> HttpResponse:
    """``typed`` has answers that were refused. They stay in their fields, to be put right."""
    preview = None
    try:
        preview = Preview(_propose(club, upload), (typed or upload).answers, request.GET)
    except BadFile as error:
        problem = error
    status = 409 if isinstance(problem, Conflict) else 422 if problem else 200
    context = {"upload": upload, "preview": preview, "problem": problem}
    return render(request, "transfer/preview.html", context, status=status)
