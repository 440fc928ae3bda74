from tests.server.conftest import postgres  # noqa: F401
from tests.support.commands import games, golfscore, refusal, sheet  # noqa: F401
