"""The phone's side of an exchange with its server.

For each game the ledger names the club's version that it last agreed with. If only the phone's has
changed since, it replaces the club's; if only the club's has, that replaces the phone's; and if
both have, the one way in adds what it can, or else a person is asked.
"""

import json
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from golfscore.pocket.home.forms import MAX_GAMES
from golfscore.pocket.parcels import Copy, Parcel, evenings_of, write_games
from golfscore.pocket.phone import ledger as ledgers
from golfscore.pocket.phone import notes, owner
from golfscore.pocket.phone.ledger import Ledger, Line, away_from_home, writing_ledger
from scorer.models import Club, Game
from scorer.models.games import new_slug
from scorer.services.clubs import rename_club
from scorer.services.devices import choose
from scorer.services.errors import Refused
from scorer.services.imports import Arrival, Choice, Draft, bring_in, compare
from scorer.services.profiles import change_player, say_who_holds
from scorer.services.writing import writing
from scorer.transfer import json_format
from scorer.transfer.errors import BadFile
from scorer.transfer.json_import import read_export

# Enough to spare the server sending games again, and within what a form may hold.
MAX_SEEN = 2000


def meet(clubs: list[str]) -> bool:
    """The server names the clubs that this phone may score in, the chosen one first."""
    before = notes.read("home")
    if clubs and not before.get("is_linked") and not Club.objects.filter(uid=clubs[0]).exists():
        # Whatever was played before the two first met belongs to the club too.
        Club.objects.filter(pk__in=Club.objects.values("pk")[:1]).update(uid=clubs[0])
    for uid in clubs:
        owner.found_club(UUID(uid), "Golfscore")
    if clubs and clubs[:1] != before.get("clubs", [])[:1]:
        choose(Club.objects.get(uid=clubs[0]).grants.get())
    now = before | {"clubs": clubs, "is_linked": bool(clubs or before.get("is_linked"))}
    notes.write("home", now)
    return now != before


def pack(club: str, skip: int) -> dict[str, Any]:
    """The next games to hand in, past those that an earlier batch has left unsettled."""
    ledger, games = ledgers.read(), Game.objects.filter(club__uid=club)
    waiting = away_from_home(games, ledger)[skip:]
    batch = waiting[:MAX_GAMES]
    written = write_games(batch)
    for game in written:
        game["id"] = new_slug()  # The browser keeps each game's drafts by its address.
    lines = [ledger[slug] for slug in games.values_list("slug", flat=True)[:MAX_SEEN]]
    fields: dict[str, Mapping[str, object]] = {
        "choices": dict(_choice(ledger[game.slug]) for game in batch),
        "seen": {line.club_slug: line.club_version for line in lines},
    }
    return {
        "file": "".join(json_format.write(written, evenings_of(batch))),
        "fields": {name: json.dumps(_without_blank(value)) for name, value in fields.items()},
        "sent": {str(game.uid): game.version for game in batch},
        "left": len(waiting) - len(batch),
    }


def _choice(line: Line) -> tuple[str, str]:
    """Its key names the club's game as it was seen, so it lapses if that has changed."""
    if line.rival:
        return line.choice and f"{line.rival['slug']}-{line.rival['version']}", line.choice
    return line.club_slug and f"{line.club_slug}-{line.club_version}", Choice.TAKE


def _without_blank(mapping: Mapping[str, object]) -> dict[str, object]:
    """To the one way in, a blank key would answer every question."""
    return {key: value for key, value in mapping.items() if key}


def receive(parcel: Parcel, sent: Mapping[str, int] | None = None) -> dict[str, Any]:
    """``sent`` has the version of each game that this parcel answers."""
    sent, before = sent or {}, (notes.read("ledger"), notes.read("home"))
    problem = str(parcel.get("problem", ""))
    if not problem:
        try:
            _unpack(parcel, sent)
        except (BadFile, Refused) as refusal:
            problem = str(refusal)
    notes.write("home", before[1] | {"problem": problem})
    unsettled = away_from_home(Game.objects.filter(uid__in=sent), ledgers.read())
    changed = before != (notes.read("ledger"), notes.read("home"))
    return {"changed": changed, "unsettled": len(unsettled)}


def _unpack(parcel: Parcel, sent: Mapping[str, int]) -> None:
    club = owner.found_club(UUID(parcel["club"]), parcel["name"])
    if club.name != parcel["name"]:
        rename_club(club, parcel["name"])
    drafts = [draft_of(copy, parcel["format"]) for copy in parcel["games"]]
    new: list[tuple[Copy, Draft]] = []
    with writing_ledger() as ledger:
        for uid, reason in parcel["refused"].items():
            for game in club.games.filter(uid=uid):
                ledger[game.slug].problem = reason
        for copy, draft in zip(parcel["games"], drafts, strict=True):
            if "answers" in copy and (answered := club.games.filter(uid=copy["answers"]).first()):
                _settle(answered, copy, draft, sent[copy["answers"]], ledger[answered.slug])
            elif known := club.games.filter(uid=draft.game.uid).first():
                _follow(known, copy, draft, ledger[known.slug])
            else:
                new.append((copy, draft))
        # They are the club's, so however like a game of the phone's one looks, it is another.
        ids = bring_in(club, [Arrival(draft) for _copy, draft in new])
        for copy, draft in new:
            game = Game.objects.get(pk=ids[draft.game.uid])
            _agree(ledger[game.slug], copy, game.version)
        _dress_players(club, parcel, ledger)


def draft_of(copy: Copy, format: int = json_format.VERSION) -> Draft:
    [draft], _nights = read_export(json.dumps({"format": format, "games": [copy["written"]]}))
    draft.game.slug = new_slug()
    return draft


def _settle(game: Game, copy: Copy, draft: Draft, sent_version: int, line: Line) -> None:
    if "choices" in copy:
        if line.rival != copy:
            line.rival, line.choice, line.problem = copy, "", ""
        return
    is_untouched = game.version == sent_version
    if game.uid != draft.game.uid and not game.club.games.filter(uid=draft.game.uid).exists():
        # The club knew it by another id, or has given it one as a second game.
        with writing(game):
            game.uid = draft.game.uid
    if is_untouched and game.uid == draft.game.uid:
        _replace(game, draft)
    _agree(line, copy, game.version if is_untouched else sent_version)


def _follow(game: Game, copy: Copy, draft: Draft, line: Line) -> None:
    if line.is_home(game) and not game.deleted_at and copy["version"] > line.club_version:
        _replace(game, draft)
        _agree(line, copy, game.version)


def _replace(game: Game, draft: Draft) -> None:
    choices = {f"{game.slug}-{game.version}": Choice.TAKE}
    bring_in(game.club, compare(game.club, [draft], choices))
    game.refresh_from_db()


def _agree(line: Line, copy: Copy, version: int) -> None:
    line.club_slug, line.club_version = copy["slug"], copy["version"]
    line.club_seats, line.handed_in = copy["seats"], version
    line.rival, line.choice, line.problem = None, "", ""


def _dress_players(club: Club, parcel: Parcel, ledger: Ledger) -> None:
    """That raises the version of their open games, which is no reason to hand those in."""
    home = [game.pk for game in club.games.in_progress() if ledger[game.slug].is_home(game)]
    grant = club.grants.get()
    if parcel["me"] and not grant.asked_who:
        say_who_holds(grant, parcel["me"])
    players = {player.name: player for player in club.players.all()}
    for look in parcel["players"]:
        player = players.get(look["name"])
        if player and (player.colour, player.hidden) != (look["colour"], look["hidden"]):
            change_player(player, colour=look["colour"], hidden=look["hidden"])
    for game in Game.objects.filter(pk__in=home):
        ledger[game.slug].handed_in = game.version
