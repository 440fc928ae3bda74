from tests.support.roles import ANYONE, MEMBERS, NEIGHBOUR, ORGANISERS, READERS, Access

ACCESS = {
    "home": Access(get=ANYONE),
    "turns": Access(get=ANYONE),
    "me": Access(READERS | NEIGHBOUR, READERS | NEIGHBOUR),
    "enter-code": Access(ANYONE, ANYONE),
    "join": Access(get=ANYONE),
    "new-club": Access(ANYONE, ANYONE),
    "choose-club": Access(post=READERS),
    "club": Access(READERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "connect": Access(get=READERS | NEIGHBOUR),
    "devices": Access(ORGANISERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "delete-club": Access(ORGANISERS | NEIGHBOUR, ORGANISERS | NEIGHBOUR),
    "issue-code": Access(post=MEMBERS | NEIGHBOUR),
    "name-device": Access(post=READERS | NEIGHBOUR),
}
