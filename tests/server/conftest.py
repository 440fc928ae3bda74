import os

import pytest

from tests.support.commands import games, golfscore, refusal, sheet  # noqa: F401
from tests.support.postgres import MISSING, Postgres, find_programs


def require(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def postgres():
    require(find_programs(), MISSING)
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request):
    """Makes the variables that give a server an empty database of each kind."""
    if request.param == "sqlite":
        return dict
    postgres = request.getfixturevalue("postgres")
    return lambda: {"DATABASE_URL": postgres.new_database()}
