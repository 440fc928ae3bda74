"""Reading Golfscore's own export. Nothing that can be worked out again is believed."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scorer.bots import LEVELS
from scorer.models import Deal, Game, Standing
from scorer.models.deals import Notice, read_record
from scorer.models.games import FIRST_DAY, LAST_DAY, MAX_NOTE_LENGTH, MAX_PLACE_LENGTH
from scorer.rules import GOLF, Hand, RuleError, Ruleset, Stay, read_hand, ruleset_for
from scorer.rules.names import MAX_NAME_LENGTH, name_key, tidy_name
from scorer.rules.notation import read_points
from scorer.rules.ruleset import MAX_PLAYERS, MIN_PLAYERS
from scorer.rules.scorecard import Entrant, PlayedHole, Scorecard
from scorer.rules.scoring import Entry
from scorer.rules.standings import MAX_HOLES, MAX_TARGET
from scorer.rules.state import Phase
from scorer.services.daily import DEALERS, RIVAL
from scorer.services.imports import Draft, Nights
from scorer.services.slow_work import giving_way
from scorer.transfer.errors import BadFile, at
from scorer.transfer.fields import Fields, storable
from scorer.transfer.json_format import VERSION
from scorer.transfer.json_nights import read_nights
from scorer.transfer.reading.worksheets import foreign

MAX_MOVES = 2000
MAX_START = MAX_HOLES * MAX_TARGET
MAX_ACTOR_LENGTH = 60
MAX_VERSION = 2**31 - 10**6
_NAMESPACE = UUID("6f1c7e52-93d4-4b0a-8a55-0c2e7d9b41f3")


def uid_from(*content: object) -> UUID:
    """For a game that brings no id: the same content is the same game."""
    return uuid5(_NAMESPACE, json.dumps(content, default=str))


def read_export(text: str) -> tuple[list[Draft], Nights]:
    # An empty object takes far more memory than its two characters, and a real export has few.
    if text.count("{") + text.count("[") > 10_000 + len(text) // 12:
        raise BadFile(_("This is not laid out as Golfscore’s export is."))
    try:
        export = Fields(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadFile(
            _("Line %(line)d is not valid JSON: %(cause)s.")
            % {"line": error.lineno, "cause": error.msg}
        ) from error
    except (RecursionError, ValueError) as error:
        raise BadFile(_("This is not laid out as Golfscore’s export is.")) from error
    if "format" not in export.written:
        raise foreign("BG Stats" if "plays" in export.written else "JSON")
    if (version := export.get("format", int)) not in range(1, VERSION + 1):
        if version and version > VERSION:
            raise BadFile(
                _("This export has format %(version)d. Upgrade Golfscore to read it.")
                % {"version": version}
            )
        raise export.wrong("format")
    if (games := export.get("games", list)) is None:
        raise export.wrong("games")
    drafts = []
    for number, written in giving_way(enumerate(games, 1)):
        with at(_("Game %(number)d") % {"number": number}):
            drafts.append(read_game(written))
    return drafts, read_nights(export)


def read_game(written: Any, places: Sequence[str] = ()) -> Draft:
    """``places`` says where in the file each hole is, if its number does not."""
    fields = Fields(written)
    ruleset = ruleset_for(fields.text("game", 40), fields.get("rules", dict))
    holes = fields.items("holes", dict, MAX_HOLES)
    game = _game(fields, ruleset, len(holes))
    seats, dealer, bots = _seats(fields, game)
    played, deals = [], []
    for number, hole in enumerate(holes, 1):
        with at(places[number - 1] if places else _("Hole %(number)d") % {"number": number}):
            played.append(_hole(Fields(hole), number, game, seats, ours="uid" in written))
            if game.digital:
                deals.append(_deal(Fields(hole.get("play")), played[-1], ruleset, len(seats)))
    card = Scorecard(ruleset, game.length, tuple(seats), dealer, tuple(played))
    if game.digital and card.tally.finished and not deals:
        raise fields.wrong("holes")
    draft = Draft(game, card, bots, deals, fields.uid("rematch_of"))
    return draft if fields.get("daily", dict) is None else _as_daily(draft, fields)


def _as_daily(draft: Draft, fields: Fields) -> Draft:
    card, daily = draft.card, Fields(fields.get("daily", dict))
    try:
        day, standing = (
            date.fromisoformat(daily.text("day", 10)),
            Standing(daily.get("standing", str) or ""),
        )
    except ValueError:
        raise fields.wrong("daily") from None
    if not (
        FIRST_DAY <= day <= LAST_DAY
        and (card.ruleset, list(draft.bots)) == (GOLF, ["", RIVAL])
        and [bool(seat.name) for seat in card.seats] == [True, False]
        and tuple(deal.dealer for deal in draft.deals) == DEALERS
        and card.tally.finished
    ):
        raise fields.wrong("daily")
    draft.game.daily = day
    return replace(draft, standing=standing)


def _game(fields: Fields, ruleset: Ruleset, holes: int) -> Game:
    game = Game(
        uid=fields.uid("uid") or uid_from(fields.text("id", 100) or fields.written),
        name=ruleset.game,
        rules=ruleset.all_rules,
        hole_limit=fields.number("hole_limit", 1, MAX_HOLES),
        target=fields.number("target", 1, MAX_TARGET),
        play_on_to=fields.number("play_on_to", 0, MAX_HOLES) or 0,
        played_at=_moment(fields),
        place=fields.text("place", MAX_PLACE_LENGTH),
        note=fields.text("note", MAX_NOTE_LENGTH),
    )
    for name in "stopped", "digital", "memory_aid", "hints", "has_bots":
        setattr(game, name, fields.flag(name))
    # Our own export names both, even for a game that goes on until the table ends it.
    if "hole_limit" not in fields.written and not game.target:
        usual = ruleset.length
        if holes and fields.flag("finished"):
            game.hole_limit = holes
        else:
            game.hole_limit, game.target = usual.holes and max(usual.holes, holes + 1), usual.target
    if re.fullmatch(r"[0-9a-f]{12}", slug := fields.text("id", 100)):
        game.slug = slug
    return game


def _moment(fields: Fields) -> datetime | None:
    if not (text := fields.text("played_at", 40)):
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise fields.wrong("played_at") from None
    # A year's leeway, as the first day in one time zone is the day before in another.
    if not FIRST_DAY.year - 1 <= moment.year <= LAST_DAY.year + 1:
        raise fields.wrong("played_at")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _seats(fields: Fields, game: Game) -> tuple[list[Entrant], int, list[str]]:
    players = fields.get("players", list) or []
    if game.digital or not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        game.ruleset.check_players(len(players))
    seats, bots, dealers, keys = [], [], [], set()
    for position, player in enumerate(map(Fields, players)):
        name = "" if player.flag("anonymous") else tidy_name(player.text("name", 200))
        if not player.flag("anonymous") and not 0 < len(name) <= MAX_NAME_LENGTH:
            raise BadFile(_("A name has 1 to %(limit)d characters.") % {"limit": MAX_NAME_LENGTH})
        if name and name_key(name) in keys:
            raise BadFile(
                _("%(name)s is in twice. If these are two people, add an initial.") % {"name": name}
            )
        keys.add(name_key(name))
        if player.text("bot", 16) not in ("", *LEVELS):
            raise player.wrong("bot")
        bots.append(player.text("bot", 16))
        dealers += [position] * player.flag("deals_first")
        joined = player.number("joined_after", 0, MAX_HOLES) or 0
        left = player.number("left_after", joined, MAX_HOLES)
        start = player.number("start", -MAX_START, MAX_START)
        stay = Stay(joined, left, start, player.number("deals", 1, MAX_HOLES + 1))
        seats.append(Entrant(position, name, Stay() if game.digital else stay))
    game.has_bots |= any(bots)
    return seats, dealers[0] if dealers else len(seats) - 1, bots


def _hole(
    fields: Fields, number: int, game: Game, seats: Sequence[Entrant], *, ours: bool
) -> PlayedHole:
    texts, points_only = fields.items("hands", str, MAX_PLAYERS), fields.flag("points_only")
    if not texts:
        # A game's public JSON has only the figures.
        texts = fields.items("scores", int, MAX_PLAYERS)
        if points_only := all(score is None for score in texts):
            texts = fields.items("points", int, MAX_PLAYERS)
    if len(texts) != len(seats):
        raise BadFile(
            _("There are %(hands)d hands for %(seats)d players.")
            % {"hands": len(texts), "seats": len(seats)}
        )
    hands = {}
    for seat, text in zip(seats, texts, strict=True):
        if text is not None:
            with at(seat.name):
                if not seat.stay.includes(number):
                    raise BadFile(_("This player was not in the game then."))
                if ours and re.fullmatch(r"-?[0-9]{1,3}", str(text)):
                    # It stays as typed, even if the game's rules were changed afterwards.
                    hands[seat.position] = Hand(total=int(text))
                elif points_only:
                    hands[seat.position] = Hand(total=read_points(str(text), game.ruleset))
                else:
                    hands[seat.position] = read_hand(str(text), game.ruleset)
    entry = Entry(
        tuple(map(hands.get, range(len(seats)))),
        fields.number("closer", 0, len(seats) - 1),
        points_only,
    )
    # A hole that ran out on the screen has no closer, also after a trip through CSV.
    score = entry.score(game.ruleset, may_run_out=True)
    if fields.get("scores", list) not in (None, list(score.scores)):
        raise BadFile(_("The scores are not those of the hands."))
    return PlayedHole(number, entry, score, fields.number("version", 1, MAX_VERSION) or 1)


def _deal(fields: Fields, hole: PlayedHole, ruleset: Ruleset, players: int) -> Deal:
    deal = Deal(
        number=hole.number,
        players=players,
        dealer=fields.number("dealer", 0, players - 1) or 0,
        orders="\n".join(map(str, fields.items("orders", str, MAX_MOVES))),
        moves="\n".join(map(str, fields.items("moves", str, MAX_MOVES))),
        notices=fields.items("notices", list, MAX_MOVES),
    )
    if not all(_is_notice(notice, players) for notice in deal.notices):
        raise fields.wrong("notices")
    try:
        state = read_record(deal, ruleset).state
    except RuleError:
        raise
    except ValueError:
        raise fields.wrong("moves") from None
    if state.phase is not Phase.OVER or hole.entry != Entry(tuple(state.hands), state.closer):
        raise BadFile(_("The moves do not lead to these hands."))
    return deal


def _is_notice(written: object, players: int) -> bool:
    match written:
        case [int(), int(seat), str(kind)]:
            return seat in range(players) and kind in set(Notice)
        case [moves, seat, kind, str(by)] if len(by) <= MAX_ACTOR_LENGTH and storable(by):
            return _is_notice([moves, seat, kind], players)
    return False
