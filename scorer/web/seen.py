"""The version of a game that a form showed. ``parts/answers.html`` puts it into the form."""

from django.http import HttpRequest


def seen_version(request: HttpRequest) -> int | None:
    """None if the sender names none, as a script need not."""
    text = request.POST.get("seen", "")[:12]
    return int(text) if text.isdecimal() else None
