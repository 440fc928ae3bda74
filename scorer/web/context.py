"""What every template may ask of the settings."""

from django.conf import settings
from django.http import HttpRequest


def other_phones(request: HttpRequest) -> dict[str, bool]:
    return {"other_phones": settings.OTHER_PHONES}
