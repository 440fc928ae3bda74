"""Labels in English and German. They only help: a figure's place and arithmetic decide."""

import re
from enum import Enum, auto
from functools import lru_cache


class Word(Enum):
    HOLE = auto()
    GAME = auto()
    PLAYER = auto()
    SCORE = auto()
    TOTAL = auto()
    DATE = auto()
    START = auto()
    ASIDE = auto()
    """Something that is kept beside the scores."""


NO_HOLES = (Word.TOTAL, Word.ASIDE, Word.START, Word.DATE, Word.SCORE)
SMALL = range(9)
"""What an aside such as a place, a seat or a par can be. A larger figure may be a hand."""
RUNNING = re.compile(
    r"(?i)running (total|score|sum)|cumulat|kumul|aufsummiert|laufende[rn]? (summe|stand|punkt)"
)
NOT_PLAYED = re.compile(
    r"(?i)export|print|updated|created|generated|modified|saved|\bnext\b"
    r"|druck|erstellt|geändert|aktualisiert|nächste"
)
"""Beside a date that is not that of the game."""
HALF = re.compile(r"(?i)out|front( ?(9|nine))?( total)?:?|back ?(9|nine):?")

_SUFFIX = r"(running )?total|sum(me)?|gesamt|scores?|points|pts|punkte|cards|karten|hand"
_NAME = re.compile(rf"(?i)(?:(?:{_SUFFIX}):? )?(?P<name>.+?)(?:(?:['’]s)?[ _(-]+(?:{_SUFFIX})\)?)?")
_HOLE = r"holes?|l[oö]ch(er)?|rounds?|runden?|hands?|bahn|deal|durchgang|rd|rnd|nr|no|#|[hrl]"
_WORDS = {
    Word.HOLE: rf"({_HOLE})( ?(no|nr|#|number|nummer))?|\w+ ?[/\\] ?({_HOLE})|({_HOLE}) ?[/\\].*",
    Word.GAME: r"(game|spiel|partie|match|evening|abend|week|woche|tag|day)( ?(no|nr|#|id))?",
    Word.PLAYER: r"players?( ?name)?|spieler(in|name)?|names?|who|wer|teilnehmer|golfer",
    Word.SCORE: r"scores?|points|pts|punkte|pkt|strokes|cards|karten|(straf|minus)punkte",
    Word.TOTAL: r".*\b((sub)?totals?|sum|final|result|running|overall|cumulative)\b.*|[σ∑=]|tot|out"
    r"|in|.*(summe|gesamt|ergebnis).*|(end|zwischen|spiel|punkte)?stand|(front|back)( ?9| nine)?",
    Word.DATE: r"date|datum|when|wann|started|played( on)?",
    Word.START: r"handicap|hcp|vorgabe|start(ing)?( ?(points|score|punkte))?|übertrag|bonus",
    Word.ASIDE: r"notes?|notiz(en)?|comments?|kommentar|bemerkung(en)?|dealer|geber|rank(ing)?|par"
    r"|place|pos(ition)?|platz(ierung)?|rang|ort|winner|sieger|gewinner|wins|won|siege|gewonnen"
    r"|games( played| won)?|spiele|(average|avg|mean|best|worst|lowest|highest)\b.*|mittel(wert)?"
    r"|(durch)?schnitt|ø|lead|diff(erence|erenz)?|behind|vorsprung|rückstand|abstand|\+/-|time|zeit"
    r"|year|jahr|rating|target|ziel|seat|table|tisch|age|alter"
    r"|pot|kasse|stakes?|einsatz|bet|paid|owes|minutes?|minuten|duration|dauer|turns|züge|jokers"
    r"|cards left|card|karte|value|wert|knock(s|ed|er)?|klopfer|geklopft|pairs|paare",
}


def name_in(heading: str) -> str:
    """The name in "Ana", "**Ana**", "Ana (total)" or "Punkte Ana"."""
    text = heading[:200].removeprefix("'").strip("*: ")
    return found["name"] if (found := _NAME.fullmatch(text)) else text


@lru_cache(maxsize=4096)
def word_of(text: str) -> Word | None:
    label = text[:60].lower().strip(".:*_ ")
    return next((word for word, words in _WORDS.items() if re.fullmatch(words, label)), None)
