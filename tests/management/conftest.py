from tests.support.commands import games, golfscore, refusal, sheet  # noqa: F401
