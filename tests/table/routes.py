from tests.support.roles import ANYONE, SCORERS, VIEWERS, Access

ACCESS = {
    "table": Access(get=VIEWERS),
    "view-json": Access(get=VIEWERS),
    "move": Access(post=SCORERS),
    "hint": Access(post=SCORERS),
    "seats": Access(get=SCORERS),
    "sit-down": Access(post=SCORERS),
    "ask-for-seat": Access(post=SCORERS),
    "keep-seat": Access(post=SCORERS),
    "claim-seat": Access(post=SCORERS),
    "free-seat": Access(post=SCORERS),
    "seat-to-bot": Access(post=SCORERS),
    "replay": Access(get=VIEWERS),
    "new-digital-game": Access(ANYONE - {"reader"}, ANYONE - {"reader"}),
    "coach": Access(get=ANYONE),
}
