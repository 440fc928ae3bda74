import uuid
from datetime import UTC

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A club's uid is derived, so that it is the same in a backup as in the live database."""
    database = editor.connection.alias
    for club in apps.get_model("scorer", "Club").objects.using(database):
        founded = club.created_at.astimezone(UTC).isoformat()
        club.uid = uuid.uuid5(uuid.NAMESPACE_URL, f"golfscore:club/{club.pk}/{founded}")
        club.save(update_fields=["uid"])
    devices = apps.get_model("scorer", "Device").objects.using(database)
    devices.update(seen_at=models.F("created_at"))


class Migration(migrations.Migration):
    dependencies = [("scorer", "0001_initial")]

    operations = [
        migrations.AddField("club", "uid", models.UUIDField(null=True)),
        migrations.AddField(
            "device",
            "name",
            models.CharField(blank=True, help_text="From its owner.", max_length=40),
        ),
        migrations.AddField(
            "device",
            "seen_at",
            models.DateTimeField(
                help_text="To the day. Empty until it has sent its cookie back.", null=True
            ),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.AlterField(
            "club",
            "uid",
            models.UUIDField(
                default=uuid.uuid4,
                help_text="What forms name it by. Survives a restore.",
                unique=True,
            ),
        ),
        migrations.AlterField(
            "player", "key", models.TextField(help_text="The name as name_key folds it.")
        ),
        migrations.CreateModel(
            "Spelling",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.TextField(help_text="The name as name_key folds it.")),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="spellings",
                        to="scorer.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "key"), name="one_spelling")
                ]
            },
        ),
    ]
