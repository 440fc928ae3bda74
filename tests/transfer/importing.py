"""Importing without the page or the command."""

import json

from scorer.models import Club
from scorer.services.imports import bring_in
from scorer.transfer.exports import export
from scorer.transfer.files import open_file
from scorer.transfer.proposal import Proposal


def propose(club, content, **answers):
    opened = open_file(content.encode() if isinstance(content, str) else content)
    return Proposal(club, opened, "file", answers)


def imported(content, club=None, **answers):
    club = club or Club.objects.create(name="New")
    proposal = propose(club, content, **answers)
    assert proposal.is_settled
    bring_in(club, proposal.arrivals, proposal.contents.nights)
    return club


def exported(club, format="json"):
    return "".join(export(club, format))


def history(club):
    """A game's address changes if the server already has it."""
    return [game | {"id": ""} for game in json.loads(exported(club))["games"]]


def results(club):
    return [{p["name"]: p["total"] for p in game["players"]} for game in history(club)]
