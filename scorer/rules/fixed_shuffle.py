"""Shuffles that come out the same for everyone who plays one deal."""

from collections.abc import Sequence
from hashlib import sha256

from scorer.rules.cards import Card
from scorer.rules.play import Shuffle


def fixed_shuffle(pack: Sequence[Card]) -> Shuffle:
    """Deal this pack. A new stock follows from it and the discards, and is as secret as it is."""

    def shuffle(cards: Sequence[Card]) -> Sequence[Card]:
        if len(cards) == len(pack):
            return pack
        secret = " ".join(map(str, [*pack, *cards]))
        return sorted(cards, key=lambda card: sha256(f"{secret} {card}".encode()).digest())

    return shuffle
