"""What an import will do, and how two versions of a game differ, in words."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from scorer.display import words
from scorer.rules.scorecard import Scorecard
from scorer.services.imports import Arrival, Choice, Difference, Outcome
from scorer.services.imports.versions import Versions
from scorer.transfer.proposal import Proposal

NAMED_HOLES = 3
CHOICES = {
    Choice.KEEP: gettext_lazy("Keep the club’s version"),
    Choice.TAKE: gettext_lazy("Use the file’s version"),
    Choice.BOTH: gettext_lazy("They are two different games"),
}
OUTCOMES = {
    Outcome.ADD: gettext_lazy("New"),
    Outcome.UPDATE: gettext_lazy("Updates the club’s game"),
    Outcome.RESTORE: gettext_lazy("Was deleted, and comes back"),
    Outcome.LEAVE: gettext_lazy("In the club already"),
    Outcome.ASK: gettext_lazy("Waits for your choice"),
}


def day_or_unknown(day: date | None) -> str:
    return words.day(day) or _("date unknown")


def summary(proposal: Proposal) -> str:
    """It is true before the import and after."""
    counts, nights = proposal.counts, proposal.new_nights
    evenings, seasons = len(nights.evenings), len(nights.seasons)
    added, updated = counts[Outcome.ADD], counts[Outcome.UPDATE]
    restored, left = counts[Outcome.RESTORE], counts[Outcome.LEAVE]
    sentences = [
        (added, ngettext("%d new game.", "%d new games.", added)),
        (updated, ngettext("%d updated game.", "%d updated games.", updated)),
        (restored, ngettext("%d restored game.", "%d restored games.", restored)),
        (evenings, ngettext("%d new games night.", "%d new games nights.", evenings)),
        (seasons, ngettext("%d new season.", "%d new seasons.", seasons)),
        (
            left,
            ngettext("%d game is in the club already.", "%d games are in the club already.", left),
        ),
    ]
    return " ".join(sentence % count for count, sentence in sentences if count)


def doubt(arrival: Arrival) -> str:
    """Which game it is, and why somebody has to choose."""
    assert arrival.versions
    ours = arrival.versions.ours
    names = ", ".join(seat.name for seat in ours.card.seats)
    game = _("The club has a game like this one (%(names)s; %(day)s).")
    game %= {"names": names, "day": day_or_unknown(ours.game.played_at)}
    return " ".join([game, *differences(arrival.versions)])


def differences(versions: Versions) -> Iterator[str]:
    ours, theirs = versions.ours.card, versions.theirs
    game, other = versions.ours.game, versions.draft.game
    for number in versions.differing_holes[:NAMED_HOLES]:
        hands = _hands(ours, number), _hands(theirs, number)
        only = [", ".join(h for h in own if h not in rest) for own, rest in (hands, hands[::-1])]
        yield _contrast(words.hole_title(ours.ruleset, number), *only)
    if versions.differing_holes[NAMED_HOLES:]:
        yield _("More of the scores differ.")
    if len(ours.holes) != len(theirs.holes):
        lengths = (words.hole_count(card.ruleset, len(card.holes)) for card in (ours, theirs))
        yield _contrast(_("Played"), *lengths)
    for difference in versions.differences:
        match difference:
            case Difference.UNDONE:
                undone = words.hole_title(ours.ruleset, ours.next_hole)
                yield _("%(hole)s was undone in the club.") % {"hole": undone}
            case Difference.STARTS:
                yield _contrast(_("Start"), _starts(ours), _starts(theirs))
            case Difference.RULES:
                yield _contrast(_("Game"), *(words.full_title(c.ruleset) for c in (ours, theirs)))
            case Difference.DATE:
                yield _contrast(_("Date"), words.day(game.played_at), words.day(other.played_at))
            case Difference.DETAILS:
                said = (" · ".join(filter(None, [g.place, g.note])) for g in (game, other))
                yield _contrast(_("Place and note"), *said)


def _contrast(what: str, club: str, file: str) -> str:
    sentence = _("%(what)s: %(club)s in the club, %(file)s in the file.")
    return sentence % {"what": what, "club": club or "–", "file": file or "–"}


def _hands(card: Scorecard, number: int) -> list[str]:
    entry = card.holes[number - 1].entry
    closed = " ({})".format(_("ended the hole"))
    return [
        f"{seat.name} {words.hand_label(hand)}{closed * (seat.position == entry.closer)}"
        for seat, hand in zip(card.seats, entry.hands, strict=True)
        if hand
    ]


def _starts(card: Scorecard) -> str:
    return ", ".join(f"{s.name} {words.figure(s.stay.start)}" for s in card.seats if s.stay.start)
