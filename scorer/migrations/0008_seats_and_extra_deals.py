from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_stand_ins(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("scorer", "Seat").objects.using(editor.connection.alias)
    deals = apps.get_model("scorer", "Deal").objects.using(editor.connection.alias)
    for game, notices in deals.filter(game__has_bots=True).values_list("game_id", "notices"):
        if positions := [seat for _moves, seat, kind in notices if kind == "bot"]:
            seats.filter(game=game, position__in=positions).exclude(player=None).update(
                stood_in=True
            )


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0007_game_changed_at"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seat",
            name="bot_or_device",
        ),
        migrations.AddField(
            model_name="deal",
            name="extra",
            field=models.BooleanField(
                default=False,
                help_text="In play after the game’s end, which stands until it is over.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="asked_at",
            field=models.DateTimeField(help_text="When another player asked for it.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="covered",
            field=models.BooleanField(
                default=False,
                help_text="Shows no secret until its player says that they have the phone.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="stood_in",
            field=models.BooleanField(
                default=False, help_text="Derived: a bot has played for its player."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="version",
            field=models.PositiveIntegerField(default=0, help_text="When it last changed hands."),
        ),
        migrations.AlterField(
            model_name="deal",
            name="notices",
            field=models.JSONField(default=list, help_text="The fields of a Told, for each."),
        ),
        migrations.RunPython(mark_stand_ins, migrations.RunPython.noop),
    ]
