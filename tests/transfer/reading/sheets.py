"""A small game in the pieces that the tests lay out, and ways to look at a reading."""

from scorer.rules import read_hand, score_hole
from scorer.transfer.reading import read_games, read_worksheets

HEAD = "Hole,Zoë,Ben,Cy\n"
ROWS = "1,5,14,6\n2,-3,22,1\n3,9,0,20\n"
MORE_ROWS = "1,8,2,13\n2,11,7,3\n3,1,6,10\n"
BARE = "5,14,6\n-3,22,1\n9,0,20\n"
MORE_BARE = "8,2,13\n11,7,3\n1,6,10\n"
DOWN = "Zoë,5,-3,9\nBen,14,22,0\nCy,6,1,20\n"
MORE_DOWN = "Zoë,8,11,1\nBen,2,7,6\nCy,13,3,10\n"
PLAIN = HEAD + ROWS
FIRST = {"Zoë": 11, "Ben": 36, "Cy": 27}
SECOND = {"Zoë": 20, "Ben": 15, "Cy": 26}
TWO = {"Zoë": 11, "Ben": 36}


def read(content, answers=None, name=""):
    content = content.encode() if isinstance(content, str) else content
    return read_games(read_worksheets(content), answers, name)


def settled(content, answers=None, name=""):
    reading = read(content, answers, name)
    assert not reading.questions, reading.questions[0].text
    return reading


def totals(reading):
    return [dict(zip(game.players, _totals(game), strict=True)) for game in reading.games]


def _totals(game):
    holes = [_points(hole, game.ruleset) for hole in game.holes]
    charged = [
        [max(filter(None, hole), default=0) if p is None else p for p in hole] for hole in holes
    ]
    return map(sum, zip(game.starts, *charged, strict=True))


def _points(hole, ruleset):
    if hole.points_only:
        return [hand and int(hand) for hand in hole.hands]
    return score_hole([hand and read_hand(hand, ruleset) for hand in hole.hands], ruleset).points


def prefixed(*groups):
    """Each group's lines, with a cell in front."""
    return "".join(f"{cell},{line}\n" for cell, lines in groups for line in lines.splitlines())
