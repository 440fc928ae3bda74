from typing import Any

from django.core.management import BaseCommand, CommandParser

from golfscore.server.address import add_address_options, origin
from scorer.models import Club, Role
from scorer.services.links import club_link


class Command(BaseCommand):
    help = "List the clubs, each with its organiser's link: the way back in if that is lost."

    def add_arguments(self, parser: CommandParser) -> None:
        add_address_options(parser)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        server = origin(host, port)
        for club in Club.objects.exclude(name=""):  # A nameless one holds an import under way.
            path = club_link(club, Role.ORGANISER).get_absolute_url()
            self.stdout.write(f"{club.name}\t{server}{path}")
