from tests.support.roles import ANYONE, MEMBERS, NEIGHBOUR, READERS, Access

STARTERS = ANYONE - {"reader"}
ACCESS = {
    "evenings": Access(get=READERS | NEIGHBOUR),
    "new-evening": Access(STARTERS, STARTERS),
    "gather-evening": Access(MEMBERS | NEIGHBOUR, MEMBERS | NEIGHBOUR),
    "evening": Access(get=READERS),
    "evening-json": Access(get=READERS),
    "evening-board": Access(get=READERS),
    "evening-picture": Access(get=READERS),
    "evening-codes": Access(get=MEMBERS),
    "seat-sitting": Access(post=MEMBERS),
    "take-back-sitting": Access(post=MEMBERS),
    "evening-people": Access(MEMBERS, MEMBERS),
    "evening-seats": Access(MEMBERS, MEMBERS),
    "evening-games": Access(MEMBERS, MEMBERS),
    "evening-options": Access(MEMBERS, MEMBERS),
    "delete-evening": Access(post=MEMBERS),
    "new-season": Access(STARTERS, STARTERS),
    "season": Access(get=READERS),
    "season-json": Access(get=READERS),
    "season-picture": Access(get=READERS),
    "season-spreadsheet": Access(get=READERS),
    "share-season": Access(get=READERS),
    "edit-season": Access(MEMBERS, MEMBERS),
    "delete-season": Access(post=MEMBERS),
}
