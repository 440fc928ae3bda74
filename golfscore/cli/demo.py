"""``golfscore demo``: a club to try things in."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from golfscore.cli.address import DEFAULT_PORT, EVERY_INTERFACE, origin, port_number
from golfscore.cli.database import database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", metavar="N", type=_count, default=120, help="default: 120")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="for other games")
    parser.add_argument("--host", default=EVERY_INTERFACE, help="as given to serve")
    parser.add_argument("--port", type=port_number, default=DEFAULT_PORT, help="as given to serve")


def run(options: Namespace) -> None:
    with database():
        from scorer.models import Club, Role
        from scorer.services.clubs import club_link
        from scorer.transfer.demo import fill

        club = Club.objects.create(name="Demo club")
        try:
            fill(club, options.games, options.seed)
        except BaseException:
            club.delete()
            raise
        path = club_link(club, Role.ORGANISER).get_absolute_url()
    print(origin(options.host, options.port) + path)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a number of games")
    return int(text)
