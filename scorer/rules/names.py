"""When two spellings are one name."""

import re
import unicodedata

MAX_NAME_LENGTH = 40

# Invisible characters that shape Persian and Indic letters, and join emoji.
_JOINERS = "\u200c\u200d"
# Letters and symbols by their category, but drawn as a gap: Hangul fillers, Braille's empty cell
# and a note without a head.
_GAPS = str.maketrans(dict.fromkeys("\u115f\u1160\u3164\uffa0\u2800\U0001d159", " "))
# Marks that at most change how a letter is drawn, and codes that are set aside to stay invisible.
_UNSEEN = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f"
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")


def tidy_name(typed: str) -> str:
    """Drop stray spaces, and control characters that could reorder the text around a name.

    What has nothing to see in it is no name, and comes back empty.
    """
    kept = "".join(
        character
        for character in typed.translate(_GAPS)
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}
    )
    name = " ".join(unicodedata.normalize("NFC", kept).split()).strip(_JOINERS + " ")
    visible = any(unicodedata.category(one)[0] not in "MZ" for one in _UNSEEN.sub("", name))
    return name if visible else ""


def name_key(name: str) -> str:
    """What "anna " and "Anna" share. It is stored, as SQLite folds the case of ASCII only."""
    plain = "".join(
        # A full-width letter is that letter, but ² and ½ are no digits.
        character
        if unicodedata.category(character) == "No"
        else unicodedata.normalize("NFKC", character)
        for character in _UNSEEN.sub("", tidy_name(name)).translate(_APOSTROPHES)
    )
    return " ".join(_fold_case(word) for word in unicodedata.normalize("NFC", plain).split())


def _fold_case(word: str) -> str:
    """Turkish has two letters: I and ı, İ and i. So Sıla is not Sila."""
    if set(word) & set("ğĞıİşŞ"):
        word = word.replace("I", "ı")
    # Names begin with a capital, which other keyboards write as I for both.
    folded = re.sub("^ı", "i", word.replace("İ", "i").casefold())
    return unicodedata.normalize("NFC", folded)
