"""Telling people that the server cannot store anything just now, without losing what they sent."""

import errno
import logging

from django import db
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)

RETRY_SECONDS = 3


def is_disk_fault(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
    signs = ("is full", "disk I/O", "No space")
    return isinstance(error, db.Error) and any(sign in str(error) for sign in signs)


def explain_fault(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None for an error that is a bug. The page needs no database."""
    if not (is_disk_fault(error) or isinstance(error, db.OperationalError | db.InterfaceError)):
        return None
    cause = " ".join(str(error).split())
    logger.error("The database or its disk failed: %s", cause)
    if is_disk_fault(error):
        reason = _(
            "The server’s disk is full or failing. Whoever runs it needs to free some space."
        )
    elif "lock" in cause:
        reason = _("The server’s database is busy with something else.")
    else:
        reason = _("The server cannot reach its database.")
    sent = [(name, value) for name, values in request.POST.lists() for value in values]
    context = {"reason": reason, "sent": sent, "hands": request.POST.getlist("hand")}
    response = render(request, "503.html", context, status=503)
    response["Retry-After"] = RETRY_SECONDS
    return response
