from itertools import groupby
from operator import attrgetter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from scorer.rules.names import MAX_NAME_LENGTH, name_key, tidy_name


def fold_again(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """No two players become one. A name that is now another's, or none at all, gets a number."""
    players = apps.get_model("scorer", "Player").objects.using(editor.connection.alias)
    for _club, rows in groupby(players.order_by("club_id", "pk"), attrgetter("club_id")):
        members = list(rows)
        changed = [one for one in members if not one.key or one.key != name_key(one.name)]
        taken = {player.key for player in members if player not in changed} | {""}
        # A new key may be another's old one. No key has a tab, so these are free meanwhile.
        for player in changed:
            players.filter(pk=player.pk).update(key=f"\t{player.pk}")
        for player in changed:
            name, number = player.name, 1
            while name_key(name) in taken:
                number += 1
                suffix = f" ({number})"
                name = tidy_name(player.name[: MAX_NAME_LENGTH - len(suffix)] + suffix)
            taken.add(name_key(name))
            players.filter(pk=player.pk).update(name=name, key=name_key(name))


class Migration(migrations.Migration):
    dependencies = [("scorer", "0004_rules_as_written")]

    operations = [migrations.RunPython(fold_again, migrations.RunPython.noop)]
