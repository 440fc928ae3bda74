"""How a game went: its chart, a few facts, and its result as text."""

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorer.display.charts import Chart, Series, line_chart
from scorer.display.sheet import Sheet, ShownHand
from scorer.display.words import day, figure, game_title, hole_count, hole_title
from scorer.models import Game
from scorer.rules.scorecard import PlayedHole


class Story:
    def __init__(self, game: Game, sheet: Sheet) -> None:
        self.game, self.sheet, self.card = game, sheet, sheet.card
        self.rows = [row for row in self.card.tally.rows if row.counted]

    @cached_property
    def chart(self) -> Chart | None:
        """One hole has no course to show."""
        if len(self.rows) < 2:
            return None
        series = []
        for index, place in enumerate(self.sheet.places):
            totals = [None if row.points[index] is None else row.totals[index] for row in self.rows]
            running: list[int | None] = [None, *totals]
            if place.seat.stay.joined_after < len(self.rows):
                running[place.seat.stay.joined_after] = place.standing.start
            series.append(Series(running, place.seat, stressed=place.leads))
        return line_chart(series)

    @property
    def facts(self) -> list[str]:
        facts = (self._lead(), self._best_hole(), self._comeback()) if len(self.rows) > 1 else ()
        return [fact for fact in facts if fact]

    @property
    def holes(self) -> list[tuple[PlayedHole, list[ShownHand]]]:
        """Those that have more to show than the scorecard does."""
        holes = [(hole, self.sheet.hands(hole)) for hole in self.card.holes]
        return [
            (hole, hands)
            for hole, hands in holes
            if any(hand.columns or hand.score not in (None, hand.points) for hand in hands)
        ]

    @property
    def as_text(self) -> str:
        game, ruleset = self.game, self.card.ruleset
        head = [
            game_title(ruleset),
            hole_count(ruleset, len(self.rows)),
            day(game.played_at) or _("date unknown"),
            game.place,
        ]
        ranking = (
            f"{place.standing.rank}. {place.seat.name} {figure(place.standing.total)}"
            + (place.absence and f" ({place.absence})")
            for place in self.sheet.ranking
        )
        return "\n".join([" · ".join(filter(None, head)), *ranking])

    @cached_property
    def _totals(self) -> list[dict[int, int]]:
        """After each hole, the total of each seat that was in the game."""
        return [
            {seat: total for seat, total in enumerate(row.totals) if row.points[seat] is not None}
            for row in self.rows
        ]

    def _lead(self) -> str:
        """Drawing level is not yet taking the lead."""
        leaders: list[int] = []
        for totals in self._totals:
            best = self.card.ruleset.best(totals.values())
            ahead = [seat for seat, total in totals.items() if total == best]
            if len(ahead) == 1 and ahead != leaders[-1:]:
                leaders += ahead
        if len(leaders) == 1:
            return _("Nobody ever got ahead of %(name)s.") % {"name": self._name(leaders[0])}
        if not leaders:
            return ""
        changes = len(leaders) - 1
        return ngettext(
            "The lead changed hands %(count)d time.",
            "The lead changed hands %(count)d times.",
            changes,
        ) % {"count": changes}

    def _best_hole(self) -> str:
        hands = [
            (score, hole.number, seat)
            for hole in self.card.holes[: len(self.rows)]
            for seat, score in enumerate(hole.score.scores)
            if score is not None
        ]
        if not hands:
            return ""
        score, number, seat = min(hands, key=lambda hand: self.card.ruleset.sign * hand[0])
        return _("Best hand: %(name)s with %(score)s (%(hole)s).") % {
            "name": self._name(seat),
            "score": figure(score),
            "hole": hole_title(self.card.ruleset, number),
        }

    def _comeback(self) -> str:
        gaps = [
            (abs(totals[seat] - self.card.ruleset.best(totals.values())), number, seat)
            for number, totals in enumerate(self._totals, 1)
            for seat in totals
            if self.sheet.places[seat].leads
        ]
        gap, number, seat = max(gaps, default=(0, 0, 0))
        if not gap:
            return ""
        return _("The comeback: %(name)s was %(gap)d behind after %(hole)s.") % {
            "name": self._name(seat),
            "gap": gap,
            "hole": hole_title(self.card.ruleset, number),
        }

    def _name(self, seat: int) -> str:
        return self.card.seats[seat].name
