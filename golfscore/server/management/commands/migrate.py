from typing import Any

from django.core.management.commands import migrate
from django.db import connections
from django.db.migrations.executor import MigrationExecutor

from golfscore.server import database


class Command(migrate.Command):
    help = "Django's migrate, which here keeps a copy of a database before it changes it."

    def handle(self, *args: Any, **options: Any) -> None:
        executor = MigrationExecutor(connections[options["database"]])
        changes = options["migration_name"] or database.is_outdated(executor)
        if changes and not (options["plan"] or options["check_unapplied"]):
            database.copy_before_migrating(executor)
        super().handle(*args, **options)
