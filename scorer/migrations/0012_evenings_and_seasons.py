import uuid

import django.db.models.deletion
from django.db import migrations, models

import scorer.models.games


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0011_daily_deal_and_practice"),
    ]

    operations = [
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(default=scorer.models.games.new_slug, unique=True)),
                (
                    "uid",
                    models.UUIDField(default=uuid.uuid4, help_text="Survives export and import."),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "game",
                    models.CharField(help_text="Which game it is, such as golf.", max_length=20),
                ),
                (
                    "called",
                    models.TextField(
                        blank=True, help_text="For a game that each table names itself."
                    ),
                ),
                ("since", models.DateField()),
                ("until", models.DateField()),
                (
                    "best",
                    models.PositiveSmallIntegerField(
                        help_text="How many evenings count.", null=True
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Goes up when it is edited."),
                ),
            ],
            options={
                "ordering": ["-until", "-pk"],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="sitting",
            field=models.PositiveSmallIntegerField(default=0, help_text="Of its evening, from 1."),
        ),
        migrations.AddField(
            model_name="game",
            name="table",
            field=models.PositiveSmallIntegerField(default=0, help_text="In that sitting, from 1."),
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(default=scorer.models.games.new_slug, unique=True)),
                (
                    "uid",
                    models.UUIDField(default=uuid.uuid4, help_text="Survives export and import."),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("day", models.DateField()),
                (
                    "game",
                    models.CharField(help_text="Which game it is, such as golf.", max_length=20),
                ),
                (
                    "rules",
                    models.JSONField(
                        help_text="Each house rule as users write it, standard or not."
                    ),
                ),
                ("hole_limit", models.PositiveSmallIntegerField(null=True)),
                ("target", models.PositiveSmallIntegerField(null=True)),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                (
                    "table_names",
                    models.JSONField(
                        default=list, help_text="Of the first tables. The rest count."
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Goes up with its games’ too."
                    ),
                ),
                (
                    "plan_version",
                    models.PositiveIntegerField(default=0, help_text="When it was last changed."),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="scorer.club",
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("present", models.BooleanField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="scorer.player",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="scorer.evening",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="evening",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="scorer.evening",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("evening__isnull", False)),
                fields=("evening", "sitting", "table"),
                name="one_game_per_table",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seasons",
                to="scorer.club",
            ),
        ),
        migrations.AddConstraint(
            model_name="evening",
            constraint=models.UniqueConstraint(fields=("club", "uid"), name="one_evening_per_uid"),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("evening", "player"), name="one_attendance"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("club", "uid"), name="one_season_per_uid"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(("until__gte", models.F("since"))), name="ends_after_start"
            ),
        ),
    ]
