"""A game's rules become what users write, where they were the fields of a class."""

from typing import Any

from django.db import migrations
from django.utils import timezone

VALUES = ("jokers", "two", "ten", "jack", "queen", "king", "closer_penalty", "decks")
RULES = {
    "golf": ("layout", "last_turn", "flip", "negative_pairs", "four_of_a_kind", *VALUES),
    "husarengolf": VALUES,
}


def written(name: str, value: object) -> str:
    if name == "last_turn":
        return "on" if value else "off"
    if value is None:
        return "auto" if name == "decks" else "off"
    return str(value)


def rewrite(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("scorer", "Game").objects.using(schema_editor.connection.alias)
    now = timezone.now()
    for pk, fields, finished, played_at in games.values_list(
        "pk", "rules", "finished", "played_at"
    ):
        games.filter(pk=pk).update(
            name=fields["game"],
            rules={name: written(name, fields[name]) for name in RULES[fields["game"]]},
            # When a game ended was not stored. When it was played comes nearest.
            finished_at=min(played_at, now) if finished else None,
        )


class Migration(migrations.Migration):
    dependencies = [("scorer", "0003_results_and_earlier_cards")]
    operations = [migrations.RunPython(rewrite)]
