from tests.support.roles import ANYONE, MEMBERS, NEIGHBOUR, ORGANISERS, READERS, Access

STARTERS = ANYONE - {"reader"}
ACCESS = {
    "daily": Access(ANYONE, STARTERS),
    "daily-zone": Access(ORGANISERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "practice": Access(STARTERS, STARTERS),
    "puzzle": Access(MEMBERS | NEIGHBOUR, MEMBERS | NEIGHBOUR),
    "puzzle-answer": Access(get=MEMBERS | NEIGHBOUR),
    "catch-up": Access(post=MEMBERS),
    "progress": Access(get=READERS),
}
