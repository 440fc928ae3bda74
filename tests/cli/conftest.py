from tests.support.commands import golfscore, refusal  # noqa: F401
