"""When two spellings are one name."""

import unicodedata

MAX_NAME_LENGTH = 40

# Invisible characters that shape Persian and Indic letters, and join emoji.
_JOINERS = "\u200c\u200d"


def tidy_name(typed: str) -> str:
    """Drop stray spaces, and control characters that could reorder the text around a name."""
    kept = "".join(
        character
        for character in unicodedata.normalize("NFC", typed)
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}
    )
    return " ".join(kept.split()).strip(_JOINERS + " ")


def name_key(name: str) -> str:
    """What "anna " and "Anna" share. It is stored, as SQLite folds the case of ASCII only."""
    folded = unicodedata.normalize("NFKC", tidy_name(name)).casefold()
    # Turkish has two letters i, and capitals do not tell them apart reliably.
    return unicodedata.normalize("NFKC", folded).replace("i\u0307", "i").replace("ı", "i")
