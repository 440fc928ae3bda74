"""The reply to a change that the browser would not store.

The worker has then undone the change, and sends the request again with a flag.
"""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from scorer.web.access import Request
from scorer.web.middleware import Handler

FLAG = "golfscore.storage_failed"


def explain(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        if not request.META.get(FLAG):
            return get_response(request)
        context = {
            "reason": _("This phone’s storage is full or refused, so that was not saved."),
            "sent": [(name, value) for name, values in request.POST.lists() for value in values],
            "hands": request.POST.getlist("hand"),
        }
        return render(request, "503.html", context, status=503)

    return middleware
