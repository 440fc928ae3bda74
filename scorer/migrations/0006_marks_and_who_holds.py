from collections import defaultdict

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from scorer.rules.marks import COLOURS, free_mark


def mark_players(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Whoever has played most chooses first."""
    players = apps.get_model("scorer", "Player").objects.using(editor.connection.alias)
    taken: dict[int, list[str]] = defaultdict(list)
    for player in players.annotate(games=models.Count("seats")).order_by("-games", "pk"):
        marks = taken[player.club_id]
        mark = free_mark(player.name, marks)
        players.filter(pk=player.pk).update(mark=mark, colour=len(marks) % COLOURS)
        marks.append(mark)


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0005_fold_names_again"),
    ]

    operations = [
        migrations.AddField(
            model_name="grant",
            name="asked_who",
            field=models.BooleanField(default=False, help_text="It has said who, or declined to."),
        ),
        migrations.AddField(
            model_name="grant",
            name="player",
            field=models.ForeignKey(
                help_text="Who holds the device.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="grants",
                to="scorer.player",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="colour",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="hidden",
            field=models.BooleanField(default=False, help_text="Left out of pickers and rankings."),
        ),
        migrations.AddField(
            model_name="player",
            name="mark",
            field=models.TextField(
                default="", help_text="Two letters that nobody else in the club has."
            ),
        ),
        migrations.RunPython(mark_players, migrations.RunPython.noop),
    ]
