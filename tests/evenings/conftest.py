import pytest

from scorer.models import Evening, Game


class Night:
    """An evening of one-hole games, run over HTTP."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.evening = Evening.objects.get(slug=url.split("/")[2])

    def json(self):
        return self.browser.get(f"{self.url[:-1]}.json").json()

    def post(self, path, **fields):
        return self.browser.post(self.url + path, fields)

    def games(self, sitting=-1):
        return [Game.objects.get(slug=slug) for slug in self.json()["sittings"][sitting]]

    def tables(self, sitting=-1):
        return [[seat.name for seat in game.seats.all()] for game in self.games(sitting)]

    def seated(self):
        return sorted(name for table in self.tables() for name in table)

    def play(self, hands, games=None):
        """``hands`` has everyone's total, by name."""
        for game in self.games() if games is None else games:
            fields = {"hand": [hands[seat.name] for seat in game.seats.all()]}
            assert self.browser.post(f"/games/{game.slug}/holes/1", fields).status_code == 302

    def ranking(self):
        ranked = [each for each in self.json()["players"] if each["rank"]]
        return [(each["rank"], each["name"], round(each["score"], 1)) for each in ranked]

    def spot(self, name):
        player = self.evening.club.players.get(name=name)
        seat = player.seats.filter(game__in=self.games()).first()
        return f"{seat.game.table if seat else 0}-{player.pk}"


@pytest.fixture
def night(member):
    """Draw the tables: ``night("ABCDEFGH", table_size=4)``."""

    def night(names, **fields):
        data = {"game": "golf", "holes": 1, "player": list(names), **fields}
        response = member.post("/evenings/new", data)
        assert response.status_code == 302, response.context["form"].errors
        return Night(member, response.url)

    return night


@pytest.fixture
def gathered(member, played):
    """An evening of games that were played in this order, each given as totals by name."""

    def gathered(*tables, day=None):
        games = [played(list(table.values()), players=list(table)) for table in tables]
        fields = {"games": [game.slug for game in games]}
        response = member.post(f"/evenings/gather?day={day or ''}", fields)
        assert response.status_code == 302, response.context["form"].errors
        return Night(member, response.url)

    return gathered
