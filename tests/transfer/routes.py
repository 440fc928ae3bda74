from tests.support.roles import MEMBERS, NEIGHBOUR, READERS, Access

ACCESS = {
    "transfer": Access(get=READERS | NEIGHBOUR),
    "export": Access(get=READERS | NEIGHBOUR),
    "import": Access(MEMBERS | NEIGHBOUR, MEMBERS | NEIGHBOUR),
}
