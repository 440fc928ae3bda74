from tests.support.roles import ANYONE, MEMBERS, NEIGHBOUR, Access

ACCESS = {
    "take-along": Access(get=MEMBERS | NEIGHBOUR),
    "pocket": Access(get=ANYONE),
    "pocket-file": Access(get=ANYONE),
    "hand-in": Access(post=MEMBERS | NEIGHBOUR),
    "luggage": Access(get=MEMBERS),
}
