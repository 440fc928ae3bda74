import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0002_club_uid_and_spellings"),
    ]

    operations = [
        migrations.RenameModel("Hand", "Result"),
        migrations.AddField(
            "game",
            "name",
            models.CharField(
                default="", help_text="Which game it is, such as golf.", max_length=20
            ),
            preserve_default=False,
        ),
        migrations.AlterModelOptions(
            name="game",
            options={
                "ordering": [
                    models.OrderBy(models.F("played_at"), descending=True, nulls_last=True),
                    "-pk",
                ]
            },
        ),
        migrations.AddField(
            model_name="game",
            name="card_version",
            field=models.PositiveIntegerField(default=0, help_text="When the scorecard changed."),
        ),
        migrations.AddField(
            model_name="game",
            name="details_version",
            field=models.PositiveIntegerField(default=0, help_text="When date or note did."),
        ),
        migrations.AddField(
            model_name="game",
            name="finished_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="started_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="scorer.device",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="version_floor",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Versions up to this may have been used before a backup was restored.",
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="played_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now,
                help_text="Unknown, if a sheet did not say.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="rules",
            field=models.JSONField(help_text="Each house rule as users write it, standard or not."),
        ),
        migrations.AlterField(
            model_name="receipt",
            name="entry",
            field=models.JSONField(help_text="Its hands and its closer, by the seats’ ids."),
        ),
        migrations.AlterField(
            model_name="result",
            name="cards",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AlterField(
            model_name="result",
            name="hole",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="scorer.hole",
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="seat",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="scorer.seat",
            ),
        ),
        migrations.CreateModel(
            name="EarlierCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("finished_at", models.DateTimeField(null=True)),
                ("replaced_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("card", models.JSONField(help_text="As scorer.models.scorecards writes it.")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earlier_cards",
                        to="scorer.game",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
