"""Games that leave the phone as a file, for a club to import."""

from golfscore.pocket.parcels import evenings_of, write_games
from golfscore.pocket.phone import ledger, notes
from scorer.models import Club
from scorer.transfer import json_format
from scorer.transfer.json_nights import write_seasons


def file_of(club: Club) -> str:
    """With the games of earlier files too, so that the latest file is always enough."""
    games = ledger.away_from_home(club.games.all(), ledger.read())
    notes.write("last-file", {game.slug: game.version for game in games})
    seasons = write_seasons(club.seasons.all())
    return "".join(json_format.write(write_games(games), evenings_of(games), seasons))


def note_shared() -> None:
    """Only now has it left: a share sheet can be closed again."""
    with ledger.writing_ledger() as lines:
        for slug, version in notes.read("last-file").items():
            lines[slug].filed = version
