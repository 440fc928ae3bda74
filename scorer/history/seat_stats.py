"""What statistics are made of: one seat's figures in one game, added up by the database."""

from datetime import datetime
from typing import NamedTuple


class SeatStats(NamedTuple):
    game: str
    played_at: datetime | None
    finished: bool
    length: int
    """The holes that count in the game."""
    player: int | None
    name: str | None
    bot: str
    rank: int
    out: bool
    total: int
    holes: int
    """Those that the seat played, which the figures below are about."""
    points: int
    best: int
    worst: int
    grids: int
    pairs: int | None
    closings: int
    """How often it knocked or went out."""
    closings_held: int
    decisions: int | None
    loss: float | None
    sign: int = 1
    """Multiplied by this, a lower figure is a better one."""

    @property
    def won(self) -> bool:
        return self.finished and self.rank == 1 and not self.out

    @property
    def is_whole(self) -> bool:
        """Whether the seat played every hole of a finished game."""
        return self.finished and self.holes == self.length

    @property
    def average(self) -> float:
        return self.points / self.holes
