"""The one way in, for games from a sheet, an export or a phone that was away.

What the club lacks is added, what it has is left, and where the two differ a person chooses:

    arrivals = compare(club, drafts, choices)  # Stores nothing.
    if not any(arrival.outcome is Outcome.ASK for arrival in arrivals):
        bring_in(club, arrivals)

``choices`` maps an arrival's ``key`` to a ``Choice``.
"""

from scorer.services.imports.arrivals import FOR_ALL, Arrival, Choice, Outcome, compare
from scorer.services.imports.bringing import bring_in
from scorer.services.imports.drafts import Draft
from scorer.services.imports.nights import Nights
from scorer.services.imports.versions import Difference

__all__ = [
    "FOR_ALL",
    "Arrival",
    "Choice",
    "Difference",
    "Draft",
    "Nights",
    "Outcome",
    "bring_in",
    "compare",
]
