"""A club's worth of simulated games, for trying things out and for benchmarks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from scorer.bots import choose
from scorer.models import Club, Deal, Evening, Game, Season
from scorer.models.deals import write_record
from scorer.rules import GOLF, HUSARENGOLF, Hand, Length, Rank, deck_warning, score_hand
from scorer.rules.cards import Card
from scorer.rules.games import PRESETS, on_screen
from scorer.rules.games.grid import GridGame
from scorer.rules.record import Record
from scorer.rules.scorecard import PlayedHole, Scorecard
from scorer.rules.scoring import Entry
from scorer.rules.state import pack
from scorer.rules.view import view_of
from scorer.services.imports import Arrival, Draft, Nights, bring_in
from scorer.services.imports.nights import EveningDraft, TableDraft

# Each player's skill is the share of their turns that they make the most of.
SKILLS = {
    "Amara": 0.95,
    "Jürgen": 0.85,
    "Mei": 0.8,
    "Ben": 0.7,
    "Sofía": 0.65,
    "Oma Hilde": 0.6,
    "Tomek": 0.5,
    "Lotte": 0.4,
}
PLACES = ("Kitchen table", "Kitchen table", "Oma’s", "The allotment", "Night train", "")
SPAN = timedelta(days=3 * 365)
# Playing a game move by move takes a hundred times as long as making up its hands.
MAX_DIGITAL = 16
HANDS_PER_PLAYER = 200
WEEKS = 7
LEAGUE_GAMES = 4 * WEEKS


def fill(club: Club, games: int, seed: int = 0) -> None:
    """Add this many games, spread over the last three years. A seed always gives the same ones."""
    simulation = Simulation(seed)
    today = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    every = max(8, -(-games // MAX_DIGITAL))
    drafts = []
    for index in range(games):
        day = today - timedelta(days=1 + SPAN.days * (games - 1 - index) // games)
        evening = day + timedelta(hours=17 + 4 * index / games)
        drafts.append(simulation.game(evening.replace(microsecond=0), digital=index % every == 5))
    nights = Nights()
    if games >= 2 * LEAGUE_GAMES:
        drafts[-LEAGUE_GAMES:], nights = _league(simulation, today)
    bring_in(club, [Arrival(draft) for draft in drafts], nights)


def _league(simulation: "Simulation", today: datetime) -> tuple[list[Draft], Nights]:
    """Everyone meets each week for two sittings at two tables. The first season is over."""
    days = [today - timedelta(days=1, weeks=back) for back in reversed(range(WEEKS))]
    drafts, evenings = [], []
    for day in days:
        tables = []
        for sitting in 1, 2:
            names = simulation.random.sample(list(SKILLS), len(SKILLS))
            for table in 1, 2:
                played_at = day + timedelta(hours=17 + sitting)
                drafts.append(simulation.game(played_at, table=names[table - 1 :: 2]))
                tables.append(TableDraft(sitting, table, drafts[-1].game.uid))
        evening = Evening(day=day.date(), game=GOLF.game, rules=GOLF.all_rules, hole_limit=9)
        evenings.append(EveningDraft(evening, tables))
    first, turn, last = days[0].date(), days[3].date(), today.date() + timedelta(weeks=8)
    seasons = [
        Season(name="First league", game=GOLF.game, since=first, until=turn - timedelta(days=1)),
        Season(name="Second league", game=GOLF.game, since=turn, until=last, best=3),
    ]
    return drafts, Nights(evenings, seasons)


class Simulation:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self._hands: dict[tuple[GridGame, str, int], tuple[Hand, int]] = {}

    def game(
        self, played_at: datetime, *, digital: bool = False, table: Sequence[str] = ()
    ) -> Draft:
        """With the ``table`` of a games night, it is nine holes of plain Golf."""
        random = self.random
        ruleset = random.choice([GOLF, GOLF, HUSARENGOLF])
        if random.random() < 0.08:
            ruleset = on_screen(PRESETS[random.choice(["family", "nine", "risky_knock"])])
        names = random.sample(list(SKILLS), random.choice([2, 3, 3, 4, 4, 5]))
        length = 3 if digital else 9
        holes = random.randrange(1, length) if random.random() < 0.03 else length
        if table:
            ruleset, names, holes = GOLF, list(table), length
        game = Game(played_at=played_at, digital=digital)
        bots, deals = [""] * len(names), []
        if digital:
            if random.random() < 0.5:
                game.has_bots, names[-1], bots[-1] = True, "", "medium"
            levels = [bot or _level(name) for name, bot in zip(names, bots, strict=True)]
            entries = []
            for number in range(1, holes + 1):
                record = self._play(ruleset, levels, dealer=(number - 2) % len(names))
                deals.append(Deal(number=number))
                write_record(deals[-1], record)
                entries.append(Entry(tuple(record.state.hands), record.state.closer))
        else:
            game.place = random.choice(PLACES)
            with_cards = random.random() < 0.4
            entries = [self._entry(ruleset, names, with_cards=with_cards) for _ in range(holes)]
        played = tuple(
            PlayedHole(number, entry, entry.score(ruleset, may_run_out=digital))
            for number, entry in enumerate(entries, 1)
        )
        card = replace(Scorecard.blank(ruleset, Length(length), names), holes=played)
        return Draft(game, card, bots, deals)

    def _play(self, ruleset: GridGame, levels: Sequence[str], dealer: int) -> Record:
        record = Record.begin(ruleset, len(levels), dealer, self._shuffled)
        while record.state.to_move:
            seat = record.state.to_move[0]
            move = choose(levels[seat], view_of(record.state, seat))
            record = record.after(seat, move, self._shuffled)
        return record

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        return self.random.sample(cards, len(cards))

    def _entry(self, ruleset: GridGame, names: Sequence[str], *, with_cards: bool) -> Entry:
        hands, scores = zip(*(self._hand(ruleset, name) for name in names), strict=True)
        if not with_cards:
            hands = tuple(Hand(total=score) for score in scores)
        elif deck_warning(hands, ruleset, len(names)):
            return self._entry(ruleset, names, with_cards=True)
        # Whoever believes that they are lowest closes, and they can be a few points out.
        beliefs = [score + self.random.uniform(-4, 4) for score in scores]
        return Entry(hands, closer=beliefs.index(min(beliefs)))

    def _hand(self, ruleset: GridGame, name: str) -> tuple[Hand, int]:
        """One of the hands that this player ends up with, and its score."""
        key = ruleset, name, self.random.randrange(HANDS_PER_PLAYER)
        if key not in self._hands:
            cards = [card.rank for card in self._shuffled(pack(ruleset, 2))]
            grid = tuple(cards[: ruleset.layout])
            for drawn in cards[ruleset.layout : 2 * ruleset.layout]:
                if self.random.random() < SKILLS[name]:
                    grid = _best_use(grid, drawn, ruleset)
            self._hands[key] = Hand(grid), score_hand(Hand(grid), ruleset)
        return self._hands[key]


def _level(name: str) -> str:
    return "medium" if SKILLS[name] >= 0.7 else "easy"


def _best_use(grid: tuple[Rank, ...], drawn: Rank, ruleset: GridGame) -> tuple[Rank, ...]:
    swaps = ((*grid[:position], drawn, *grid[position + 1 :]) for position in range(len(grid)))
    return min(grid, *swaps, key=lambda cards: score_hand(Hand(cards), ruleset))
