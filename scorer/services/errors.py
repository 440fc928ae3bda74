"""Why a write changed nothing. The message is for the person who tried it."""


class Refused(Exception):
    """The request makes no sense for this game."""

    status = 422


class Conflict(Refused):
    """The request answers a state of the game that is no longer the current one."""

    status = 409
