"""A season only says which evenings count, so none of this touches a score."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from scorer.models import Season
from scorer.services.errors import Conflict
from scorer.services.writing import writing_club


def start_season(season: Season) -> Season:
    """One ``uid`` starts one season."""
    with writing_club(season.club_id):
        if same := season.club.seasons.filter(uid=season.uid).first():
            return same
        season.save()
        return season


def change_season(season: Season, terms: Mapping[str, object], seen: int | None = None) -> None:
    with writing_club(season.club_id):
        season.refresh_from_db()
        if any(getattr(season, name) != value for name, value in terms.items()):
            _require_seen(season, seen)
            Season.objects.filter(pk=season.pk).update(**terms, version=season.version + 1)


def delete_season(season: Season, seen: int | None = None) -> None:
    with writing_club(season.club_id):
        season.refresh_from_db()
        _require_seen(season, seen)
        season.delete()


def _require_seen(season: Season, seen: int | None) -> None:
    if seen is not None and seen < season.version:
        raise Conflict(_("Someone else has changed the season meanwhile. Have another look."))
