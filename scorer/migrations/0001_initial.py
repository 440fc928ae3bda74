import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorer.models.clubs
import scorer.models.games


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key_hash", models.CharField(max_length=64, unique=True)),
                (
                    "label",
                    models.CharField(
                        blank=True, help_text="Such as iPhone, to know it by.", max_length=40
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("is_home", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["-is_home", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_home", True)), fields=("is_home",), name="one_home"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Game",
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
                ("rules", models.JSONField(help_text="Every field of the game's Ruleset.")),
                ("hole_limit", models.PositiveSmallIntegerField(null=True)),
                ("target", models.PositiveSmallIntegerField(null=True)),
                ("play_on_to", models.PositiveSmallIntegerField(default=0)),
                ("stopped", models.BooleanField(default=False)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("place", models.CharField(blank=True, max_length=80)),
                ("note", models.CharField(blank=True, max_length=1000)),
                ("digital", models.BooleanField(default=False)),
                ("memory_aid", models.BooleanField(default=False)),
                ("hints", models.BooleanField(default=False)),
                (
                    "has_bots",
                    models.BooleanField(
                        default=False, help_text="A bot has had a seat, if briefly."
                    ),
                ),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Goes up with every change."),
                ),
                (
                    "scoring",
                    models.CharField(help_text="Derived: str(ruleset.scoring).", max_length=200),
                ),
                ("finished", models.BooleanField(default=False, help_text="Derived.")),
                (
                    "holes_counted",
                    models.PositiveSmallIntegerField(default=0, help_text="Derived."),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="scorer.club",
                    ),
                ),
                (
                    "rematch_of",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch",
                        to="scorer.game",
                    ),
                ),
            ],
            options={
                "ordering": ["-played_at", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("players", models.PositiveSmallIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                (
                    "orders",
                    models.TextField(
                        help_text="A line of cards for the pack, and for each new stock."
                    ),
                ),
                (
                    "moves",
                    models.TextField(
                        blank=True, help_text="A line for each: the seat, and the move."
                    ),
                ),
                (
                    "passed",
                    models.JSONField(
                        default=list, help_text="The pauses that people have confirmed."
                    ),
                ),
                (
                    "notices",
                    models.JSONField(
                        default=list, help_text="[moves made, seat, Notice] for each."
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deals",
                        to="scorer.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Reader"), (2, "Member"), (3, "Organiser")]
                    ),
                ),
                (
                    "chosen_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="A browser is in the club that it chose last.",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="scorer.club",
                    ),
                ),
                (
                    "device",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="scorer.device",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="scorer.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hole",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("version", models.PositiveIntegerField()),
                (
                    "entry_id",
                    models.CharField(
                        blank=True, help_text="As on its latest receipt.", max_length=64
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holes",
                        to="scorer.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=scorer.models.clubs.new_token, max_length=32, unique=True
                    ),
                ),
                (
                    "role",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Reader"), (2, "Member"), (3, "Organiser")]
                    ),
                ),
                ("expires_at", models.DateTimeField(null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="scorer.club",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="scorer.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("key", models.TextField(help_text="The name as scorer.names.name_key folds it.")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="scorer.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("version", models.PositiveIntegerField()),
                (
                    "entry_id",
                    models.CharField(blank=True, help_text="Chosen by the sender.", max_length=64),
                ),
                ("entry", models.JSONField(help_text="See scorer.games.entry.Entry.as_json.")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receipts",
                        to="scorer.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True, help_text="The level that plays this seat.", max_length=16
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("deals_first", models.BooleanField(default=False)),
                ("joined_after", models.PositiveSmallIntegerField(default=0)),
                ("left_after", models.PositiveSmallIntegerField(null=True)),
                ("start", models.SmallIntegerField(null=True)),
                ("total", models.IntegerField(default=0, help_text="Derived.")),
                ("rank", models.PositiveSmallIntegerField(default=1, help_text="Derived.")),
                (
                    "out",
                    models.BooleanField(
                        default=False, help_text="Derived: did not play to the end."
                    ),
                ),
                (
                    "device",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="scorer.device",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="scorer.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="seats",
                        to="scorer.player",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cards", models.CharField(blank=True, max_length=32)),
                ("score", models.SmallIntegerField(null=True)),
                ("points", models.SmallIntegerField()),
                (
                    "closed",
                    models.BooleanField(default=False, help_text="This seat knocked or went out."),
                ),
                (
                    "held",
                    models.BooleanField(
                        default=False, help_text="Derived: it closed, and none was lower."
                    ),
                ),
                (
                    "pairs",
                    models.PositiveSmallIntegerField(
                        help_text="Derived, if there are cards.", null=True
                    ),
                ),
                (
                    "decisions",
                    models.PositiveSmallIntegerField(
                        help_text="Derived, once reviewed.", null=True
                    ),
                ),
                (
                    "loss",
                    models.FloatField(
                        help_text="Derived: what those decisions cost in all.", null=True
                    ),
                ),
                (
                    "hole",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="scorer.hole",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="scorer.seat",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["club", "-played_at", "-id"], name="newest_games"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished", False)),
                fields=["club", "-played_at", "-id"],
                name="open_games",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("hole_limit__isnull", False), ("target__isnull", False), _connector="OR"
                ),
                name="game_has_an_end",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("club", "uid"), name="one_game_per_uid"),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="one_deal_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="grant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("game", None)),
                fields=("device", "club"),
                name="one_grant_per_club",
            ),
        ),
        migrations.AddConstraint(
            model_name="grant",
            constraint=models.UniqueConstraint(
                fields=("device", "game"), name="one_grant_per_game"
            ),
        ),
        migrations.AddConstraint(
            model_name="hole",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="one_hole_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="hole",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__gte", 1)), name="holes_count_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                condition=models.Q(("expires_at", None), ("game", None)),
                fields=("club", "role"),
                name="one_club_link_per_role",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                fields=("game", "role"), name="one_game_link_per_role"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("club", "key"), name="one_player_per_name"),
        ),
        migrations.AddConstraint(
            model_name="receipt",
            constraint=models.UniqueConstraint(
                fields=("game", "number", "version"), name="one_receipt_per_version"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "position"), name="one_seat_per_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "player"), name="one_seat_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("deals_first", True)), fields=("game",), name="one_first_dealer"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("left_after", None),
                    ("left_after__gte", models.F("joined_after")),
                    _connector="OR",
                ),
                name="leaves_after_joining",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("bot", ""), ("device", None), _connector="OR"),
                name="bot_or_device",
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("hole", "seat"), name="one_hand_per_seat"),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed", True)), fields=("hole",), name="one_closer"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(("cards", ""), ("score__isnull", False), _connector="OR"),
                name="cards_have_a_score",
            ),
        ),
    ]
