"""``golfscore clubs``: the way back in for an organiser who has lost their link."""

from argparse import ArgumentParser, Namespace

from golfscore.cli.address import DEFAULT_PORT, EVERY_INTERFACE, origin, port_number
from golfscore.cli.database import database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default=EVERY_INTERFACE, help="as given to serve")
    parser.add_argument("--port", type=port_number, default=DEFAULT_PORT, help="as given to serve")


def run(options: Namespace) -> None:
    with database():
        from scorer.models import Club, Role
        from scorer.services.clubs import club_link

        links = [club_link(club, Role.ORGANISER) for club in Club.objects.all()]
        lines = [(link.club.name, link.get_absolute_url()) for link in links]
    server = origin(options.host, options.port)
    for name, path in lines:
        print(name, server + path, sep="\t")
