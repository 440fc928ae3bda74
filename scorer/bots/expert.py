"""The strongest player."""

from scorer.bots.medium import choose

__all__ = ["choose"]
