from argparse import ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandParser

from golfscore.server.address import add_address_options, origin
from scorer.models import Club, Role
from scorer.services.links import club_link
from scorer.transfer.demo import fill


class Command(BaseCommand):
    help = "Fill a separate club with simulated games, and show its link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", metavar="N", type=_count, default=120, help="default: 120")
        parser.add_argument("--seed", metavar="S", type=int, default=0, help="for other games")
        add_address_options(parser)

    def handle(self, *, games: int, seed: int, host: str, port: int, **options: Any) -> None:
        club = Club.objects.create(name="Demo club")
        try:
            fill(club, games, seed)
        except BaseException:
            club.delete()
            raise
        self.stdout.write(origin(host, port) + club_link(club, Role.ORGANISER).get_absolute_url())


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a number of games")
    return int(text)
