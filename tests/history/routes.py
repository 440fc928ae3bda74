from tests.support.roles import MEMBERS, NEIGHBOUR, ORGANISERS, READERS, SCORERS, VIEWERS, Access

ACCESS = {
    "history": Access(get=READERS | NEIGHBOUR),
    "story": Access(get=VIEWERS),
    "game-details": Access(SCORERS, SCORERS),
    "statistics": Access(get=READERS | NEIGHBOUR),
    "player": Access(get=READERS),
    "change-player": Access(MEMBERS, MEMBERS),
    "merge-player": Access(ORGANISERS, ORGANISERS),
}
