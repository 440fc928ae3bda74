"""An evening's or a season's result, for a chat or a spreadsheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from scorer.display.badges import badge_of
from scorer.display.picture import Picture, PictureRow
from scorer.display.spreadsheets import as_text, write_rows
from scorer.display.words import day, game_title
from scorer.evenings.standings import EveningRow
from scorer.models import Evening
from scorer.models.season_tables import SeasonRow, SeasonTable

# A phone cannot draw a much taller picture.
MOST_PICTURED = 30


def evening_picture(evening: Evening, rows: Sequence[EveningRow]) -> Picture:
    return _picture(str(evening), [game_title(evening.ruleset), day(evening.day)], rows)


def season_picture(table: SeasonTable) -> Picture:
    season = table.season
    about = [game_title(season.ruleset), f"{day(season.since)} – {day(season.until)}"]
    return _picture(season.name, about, table.rows)


def _picture(title: str, about: list[str], rows: Sequence[EveningRow | SeasonRow]) -> Picture:
    if rows[MOST_PICTURED:]:
        counts = {"shown": MOST_PICTURED, "all": len(rows)}
        about.append(_("the first %(shown)d of %(all)d") % counts)
    pictured = [
        PictureRow(
            row.place.rank, badge_of(row.player), _figure(row.place.score), row.place.rank == 1
        )
        for row in rows[:MOST_PICTURED]
    ]
    return Picture(title, " · ".join(about), pictured)


def season_spreadsheet(table: SeasonTable) -> Iterator[str]:
    """Every evening's result is a plain figure, so the dropped ones are named beside them."""
    days = [evening.day.isoformat() for evening in table.evenings]
    heading = [_("Rank"), _("Player"), _("Sum"), _("Evenings"), _("Places gained"), _("Dropped")]
    rows = (
        [
            *(row.place.rank, as_text(row.player.name), _figure(row.place.score, 2)),
            *(row.attended, row.place.moved),
            as_text(" ".join(days[position] for position in sorted(row.place.dropped))),
            *(None if night.score is None else _figure(night.score, 2) for night in row.nights),
        ]
        for row in table.rows
    )
    return write_rows([*heading, *days], rows)


def _figure(score: Fraction, decimals: int = 1) -> str:
    return floatformat(float(score), decimals)
