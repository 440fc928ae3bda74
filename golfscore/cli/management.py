"""Running a management command as ``golfscore`` does: on a database that is ready for it."""

import os
from argparse import ArgumentParser
from typing import cast

import django
from django import db
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, CommandParser, get_commands, load_command_class

from golfscore.cli.refusal import Refusal


def run(name: str, parser: ArgumentParser, arguments: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "golfscore.server.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Refusal(str(error)) from error
    from golfscore.server import database
    from scorer.web.faults import is_disk_fault

    command = load_command_class(get_commands()[name], name)
    command.add_arguments(cast(CommandParser, parser))
    options = vars(parser.parse_intermixed_args(arguments))
    try:
        # Some have something to check first, and then see to it themselves.
        if not getattr(command, "prepares_database", False):
            database.prepare()
        command.execute(**options, skip_checks=True, no_color=True, force_color=False)
    except CommandError as error:
        raise Refusal(str(error), status=error.returncode) from error
    except (db.Error, ImproperlyConfigured) as error:
        raise Refusal(database.explain(error)) from error
    except OSError as error:
        if is_disk_fault(error):
            raise Refusal(database.explain(error)) from error
        raise
    finally:
        db.connections.close_all()
