from argparse import ArgumentTypeError
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandParser

from golfscore.server import address, database, serving, staticfiles
from golfscore.server.welcome import welcome
from scorer.models import Role
from scorer.services.clubs import home_club
from scorer.services.links import club_link

MAX_WORKERS = 64


class Command(BaseCommand):
    help = "Start the app, and show the link for phones."
    prepares_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        address.add_address_options(parser)
        parser.add_argument("--workers", type=_workers, default=1, help="processes (default: 1)")

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        serving.stop_on_signals()
        # The port comes first: a newer Golfscore must not migrate beneath one that is running.
        with suppress(KeyboardInterrupt), address.listen(host, port) as listener:
            database.prepare()
            with database.taking_turns():
                staticfiles.collect()
            join_path = club_link(home_club(), Role.ORGANISER).get_absolute_url()
            greet = partial(welcome, host, listener.getsockname()[1], join_path)
            serving.run(listener, workers, greet)


def _workers(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_WORKERS):
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to {MAX_WORKERS}")
    return int(text)
