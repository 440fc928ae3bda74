"""A ranking as a picture for a family's chat. It is SVG, of which the phone makes a PNG."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string

from scorer.display.badges import Badge, badges_at
from scorer.display.sheet import Sheet
from scorer.display.words import day, figure, game_title, hole_count
from scorer.models import Game

# A picture has no style sheet, so these repeat --bright of base.css. A test holds them to it.
COLOURS = (
    *("#82bfff", "#ff9484", "#8fdc8c", "#c7a9ff", "#62dbd6"),
    *("#ffa6d6", "#ffb273", "#d3e470", "#bcc8dc", "#dbbba2"),
)
# The template draws on a width of 1080.
ROWS_TOP, ROW_HEIGHT = 470, 104
CHART_WIDTH, CHART_HEIGHT, MARK_SIZE = 830, 310, 44


@dataclass(frozen=True)
class PictureRow:
    rank: int
    badge: Badge
    figure: str
    leads: bool = False
    note: str = ""
    curve: Sequence[tuple[int, int]] = ()
    """How the figure came about, as steps and values. With fewer than three there is no line."""

    @property
    def colour(self) -> str:
        return COLOURS[self.badge.colour]


@dataclass(frozen=True)
class Picture:
    title: str
    subtitle: str
    rows: Sequence[PictureRow]

    @property
    def svg(self) -> str:
        winners = [row for row in self.rows if row.leads][:7]
        curves = list(self._curves())
        end = ROWS_TOP + ROW_HEIGHT * len(self.rows) + 24
        foot = end + (CHART_HEIGHT + 90 if curves else 0) + 80
        context: dict[str, Any] = {
            "title": _fitted(self.title, 84, 960),
            "subtitle": _fitted(self.subtitle, 38, 960),
            "winners": [
                (540 + 70 * (2 * at - len(winners) + 1), w) for at, w in enumerate(winners)
            ],
            "rows": [
                (ROWS_TOP + ROW_HEIGHT * at, row, _fitted(_label(row), 52, 520))
                for at, row in enumerate(self.rows)
            ],
            "paper": end - ROWS_TOP + 12,
            "curves": curves,
            "marks": _marks(curves),
            "chart_top": end + 60,
            "foot": foot,
        }
        return render_to_string("parts/picture.svg", context)

    def _curves(self) -> Iterator[tuple[PictureRow, list[tuple[int, int]]]]:
        """The winner's comes last, to lie on top."""
        drawn = [row for row in reversed(self.rows) if len(row.curve) > 2]
        points = [point for row in drawn for point in row.curve]
        last, values = max((x for x, _y in points), default=1), [y for _x, y in points] or [0]
        high, span = max(values), max(values) - min(values) or 1
        for row in drawn:
            yield (
                row,
                [
                    (x * CHART_WIDTH // last, (high - y) * CHART_HEIGHT // span)
                    for x, y in row.curve
                ],
            )


def result_picture(game: Game, sheet: Sheet) -> Picture:
    card = sheet.card
    badges = badges_at(list(game.seats.select_related("player")))
    counted = card.tally.rows[: card.tally.holes_counted]
    rows = []
    for place in sheet.ranking:
        seat, standing = place.seat, place.standing
        played = [row for row in counted if row.points[seat.position] is not None]
        curve = [(row.number, row.totals[seat.position]) for row in played]
        rows.append(
            PictureRow(
                standing.rank,
                badges[seat.id or 0],
                figure(standing.total),
                place.leads,
                place.absence,
                [(seat.stay.joined_after, standing.start), *curve],
            )
        )
    about = [game_title(card.ruleset), hole_count(card.ruleset, len(counted)), day(game.played_at)]
    return Picture(sheet.headline, " · ".join(filter(None, [*about, game.place])), rows)


def _marks(
    curves: Sequence[tuple[PictureRow, list[tuple[int, int]]]],
) -> list[tuple[int, PictureRow]]:
    """The height of each line's mark: at the line's end, or as near as the others leave room."""
    marks: list[tuple[int, PictureRow]] = []
    for at, (row, points) in enumerate(sorted(curves, key=lambda curve: curve[1][-1][1])):
        highest = marks[-1][0] + MARK_SIZE if marks else 0
        lowest = CHART_HEIGHT - MARK_SIZE * (len(curves) - 1 - at)
        marks.append((min(max(points[-1][1], highest), lowest), row))
    return marks


def _label(row: PictureRow) -> str:
    return f"{row.badge.name} ({row.note})" if row.note else row.badge.name


def _fitted(text: str, size: int, width: int) -> dict[str, Any]:
    """Text with a size at which it fits. SVG cannot measure, so this reckons with wide letters."""
    # XML has no way to write a control character.
    text = "".join(each for each in text if unicodedata.category(each) not in {"Cc", "Cs"})
    text = text.replace("\ufffe", "").replace("\uffff", "")
    wide = sum(each in "MWmw" or unicodedata.east_asian_width(each) in "WF" for each in text)
    ems = 0.64 * len(text) + 0.46 * wide
    return {"text": text, "size": min(size, int(width / (ems or 1)))}
