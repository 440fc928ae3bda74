"""Finished games as a play file for the BG Stats app. docs/formats.md says what was checked."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.utils import timezone

from scorer.rules import ruleset_for
from scorer.rules.house_rule import write_rules
from scorer.rules.names import name_key
from scorer.transfer.json_format import Written
from scorer.transfer.json_import import uid_from


def write(games: Iterable[Written]) -> Iterator[str]:
    things: dict[str, dict[str, dict[str, Any]]] = {"games": {}, "players": {}, "locations": {}}

    def refer(kind: str, name: str, modified: str, **fields: object) -> int:
        """Ids are the file's own. The uuid follows from the name, so a second export matches."""
        known, key = things[kind], name_key(name)
        if key not in known:
            uuid = str(uid_from(kind, key)).upper()
            thing = {"id": len(known) + 1, "uuid": uuid, "name": name, "modificationDate": modified}
            known[key] = thing | fields
        return int(known[key]["id"])

    plays = []
    for game in games:
        # The app has no play without a date, and a date that we made up would pass for true.
        if not (game["finished"] and game["holes"] and game["played_at"]):
            continue
        moment = timezone.localtime(datetime.fromisoformat(game["played_at"]))
        stamp = moment.strftime("%Y-%m-%d %H:%M:%S")
        ruleset = ruleset_for(game["game"], game["rules"])
        scoring = {
            "highestWins": ruleset.highest_wins,
            "noPoints": False,
            "cooperative": False,
            "usesTeams": False,
        }
        players = game["players"]
        play = {
            "uuid": game["uid"].upper(),
            "gameRefId": refer("games", ruleset.called or ruleset.title, stamp, bggId=0, **scoring),
            **dict.fromkeys(["playDate", "entryDate", "modificationDate"], stamp),
            "playDateYmd": int(moment.strftime("%Y%m%d")),
            "rounds": sum(hole["counted"] for hole in game["holes"]),
            "board": write_rules(game["rules"]),
            "comments": game["note"],
            "durationMin": 0,
            "ignored": False,
            "usesTeams": False,
            # Someone who left early can have the lowest total, and still has not won.
            "manualWinner": any(player["left_after"] is not None for player in players),
            "scoringSetting": 0,
            "playerScores": [
                {
                    "playerRefId": refer("players", player["name"], stamp, isAnonymous=False),
                    "score": str(player["total"]),
                    "rank": player["rank"],
                    "winner": player["rank"] == 1,
                    "seatOrder": seat + 1,
                    "startPlayer": players[seat - 1]["deals_first"],
                    "newPlayer": False,
                }
                for seat, player in enumerate(players)
            ],
        }
        if game["place"]:
            play["locationRefId"] = refer("locations", game["place"], stamp)
        plays.append(play)
    file = {
        "about": "Plays from Golfscore. Open this file with BG Stats.",
        **{kind: list(known.values()) for kind, known in things.items()},
        "plays": plays,
        "userInfo": {"meRefId": 1},
    }
    yield json.dumps(file, ensure_ascii=False) + "\n"
