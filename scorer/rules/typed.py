"""What keyboards and word processors make of figures and signs."""

import unicodedata

# Dashes for a minus, a selector after a suit to colour it, and marks that have no width.
_LOOKALIKES = str.maketrans("−–—‐", "----", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")


def plain(text: str) -> str:
    """A full-width ２ is a 2. A ² or a ② is not: it is a footnote, and is left to be refused."""
    folded = (
        sign if unicodedata.category(sign) == "No" else unicodedata.normalize("NFKC", sign)
        for sign in text
    )
    return "".join(folded).translate(_LOOKALIKES)
