"""What a hand scores, and what a hole costs each player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from scorer.rules.cards import Rank
from scorer.rules.errors import HandError, RuleError, gettext_noop
from scorer.rules.hand import Hand
from scorer.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Column:
    positions: tuple[int, ...]
    cards: tuple[Rank, ...]
    matched: bool
    score: int


@dataclass(frozen=True)
class HoleScore:
    """Scores and points in seat order, with None for a seat that has no hand."""

    scores: tuple[int | None, ...]
    points: tuple[int | None, ...]


def is_matched(column: Sequence[Rank], ruleset: Ruleset) -> bool:
    return ruleset.pairs and len(set(column)) == 1


def score_column(column: Sequence[Rank], ruleset: Ruleset) -> int:
    value = sum(ruleset.values[card] for card in column)
    kept = value < 0 and ruleset.negative_pairs == "keep"
    return 0 if is_matched(column, ruleset) and not kept else value


def bonus(columns: Iterable[Sequence[Rank]], ruleset: Ruleset) -> int:
    """What a grid scores beyond its columns."""
    if not ruleset.four_of_a_kind:
        return 0
    matched = Counter(column[0] for column in columns if is_matched(column, ruleset))
    return ruleset.four_of_a_kind * sum(count // 2 for count in matched.values())


def score_columns(columns: Sequence[Sequence[Rank]], ruleset: Ruleset) -> int:
    return sum(score_column(column, ruleset) for column in columns) + bonus(columns, ruleset)


def columns_of(cards: Sequence[Rank], ruleset: Ruleset) -> list[Column]:
    """Show how a grid's score comes about."""
    columns = []
    for positions in ruleset.columns:
        column = tuple(cards[position] for position in positions)
        columns.append(
            Column(positions, column, is_matched(column, ruleset), score_column(column, ruleset))
        )
    return columns


def check_grid(cards: Sequence[Rank], ruleset: Ruleset) -> None:
    """Refuse cards that are no full grid of this game."""
    if any(card not in ruleset.values for card in cards):
        raise HandError(gettext_noop("This game has no jokers."))
    if len(cards) != ruleset.layout:
        raise HandError(
            gettext_noop("A hand needs %(needed)d cards, and this one has %(count)d."),
            needed=ruleset.layout,
            count=len(cards),
        )


def score_hand(hand: Hand, ruleset: Ruleset) -> int:
    if hand.total is not None:
        return hand.total
    check_grid(hand.cards, ruleset)
    columns = [[hand.cards[position] for position in column] for column in ruleset.columns]
    return score_columns(columns, ruleset)


@lru_cache(maxsize=256)
def score_range(ruleset: Ruleset) -> range:
    """From the best score that a hand can have to the worst."""
    columns = sorted(
        combinations_with_replacement(ruleset.values, ruleset.rows),
        key=lambda column: score_column(column, ruleset),
    )
    loose = [column for column in columns if not is_matched(column, ruleset)]
    # Only matched columns earn a bonus, so of the others the two extremes will do.
    telling = [loose[0], loose[-1], *(column for column in columns if is_matched(column, ruleset))]
    grids = combinations_with_replacement(telling, ruleset.width)
    scores = [score_columns(grid, ruleset) for grid in grids]
    return range(min(scores), max(scores) + 1)


def score_hole(
    hands: Sequence[Hand | None],
    ruleset: Ruleset,
    closer: int | None = None,
    *,
    may_run_out: bool = False,
) -> HoleScore:
    """Score one hole. ``closer`` is the seat that knocked or went out.

    ``may_run_out`` is for a digital hole, which has no closer if it reached the turn limit.
    """
    scores = tuple(None if hand is None else score_hand(hand, ruleset) for hand in hands)
    _check_hole(scores, closer, needs_closer=bool(ruleset.closer_penalty) and not may_run_out)
    lowest = min(score for score in scores if score is not None) if ruleset.penalties else 0
    failed = None if closer is None or closer_held(scores, closer) else closer
    points = tuple(
        None if score is None else score - lowest + (seat == failed) * ruleset.closer_penalty
        for seat, score in enumerate(scores)
    )
    return HoleScore(scores, points)


def score_penalties(
    points: Sequence[int | None], ruleset: Ruleset, closer: int | None = None
) -> HoleScore:
    """Check a hole of which only the penalty points are known."""
    if not ruleset.penalties:
        raise RuleError(gettext_noop("This game has no penalty points. Enter the hands."))
    _check_hole(points, closer, needs_closer=bool(ruleset.closer_penalty))
    if 0 not in points:
        raise RuleError(gettext_noop("The lowest hand gets 0 penalty points, but nobody has 0."))
    return HoleScore((None,) * len(points), tuple(points))


def _check_hole(figures: Sequence[int | None], closer: int | None, *, needs_closer: bool) -> None:
    if all(figure is None for figure in figures):
        raise RuleError(gettext_noop("Not everyone can sit out."))
    if closer is None and needs_closer:
        raise RuleError(gettext_noop("This game’s rules need to know who knocked or went out."))
    if closer is not None and not (0 <= closer < len(figures) and figures[closer] is not None):
        raise RuleError(gettext_noop("Whoever knocked or went out must be a seat with a hand."))


def closer_held(figures: Sequence[int | None], closer: int) -> bool:
    """Whether no other seat's score is strictly lower than the closer's."""
    return figures[closer] == min(figure for figure in figures if figure is not None)


def deck_warning(hands: Iterable[Hand | None], ruleset: Ruleset, players: int) -> RuleError | None:
    """Name a rank that the hands hold more often than the table's decks do.

    It is returned, not raised: the table may well be playing with more cards than it should.
    """
    counts = Counter(card for hand in hands if hand for card in hand.cards)
    for rank, count in counts.most_common():
        limit = rank.per_deck * ruleset.decks_for(players)
        if count > limit:
            return RuleError(
                gettext_noop("That makes %(count)d × %(rank)s, but this table has only %(limit)d."),
                count=count,
                rank=rank,
                limit=limit,
            )
    return None
