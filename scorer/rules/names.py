"""When two spellings are one name."""

import unicodedata

MAX_NAME_LENGTH = 40

# Invisible characters that shape Persian and Indic letters, and join emoji.
_JOINERS = "\u200c\u200d"
# Keyboards differ in these: curly apostrophes, and marks that change only how a letter is drawn.
_KEYBOARD_HABITS = str.maketrans("\u2018\u2019\u02bc", "'''", _JOINERS + "\ufe0e\ufe0f")


def tidy_name(typed: str) -> str:
    """Drop stray spaces, and control characters that could reorder the text around a name."""
    kept = "".join(
        character
        for character in typed
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}
    )
    return " ".join(unicodedata.normalize("NFC", kept).split()).strip(_JOINERS + " ")


def name_key(name: str) -> str:
    """What "anna " and "Anna" share. It is stored, as SQLite folds the case of ASCII only."""
    folded = unicodedata.normalize("NFKC", tidy_name(name).translate(_KEYBOARD_HABITS)).casefold()
    # Turkish has two letters i, and capitals do not tell them apart reliably.
    return unicodedata.normalize("NFKC", folded).replace("i\u0307", "i").replace("ı", "i")
