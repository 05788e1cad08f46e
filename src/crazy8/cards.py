"""The 52 cards and their notation."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import NoReturn, final

from crazy8.errors import quote

RANKS = tuple("A23456789TJQK")
SUITS = tuple("CDHS")
EIGHT = "8"
TWO = "2"

_NAMED_POINTS = {"A": 1, "8": 50, "T": 10, "J": 10, "Q": 10, "K": 10}


class Notation(str):
    """A frozen value that is its own text, so it prints, compares and serialises as that text."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __reduce__(self) -> tuple[type[Notation], tuple[str]]:
        return type(self), (str(self),)


@final
class Card(Notation):
    """A card, such as `Card("TH")`. Either case and `10H` are read too."""

    __slots__ = ("ordinal", "points", "rank", "suit")

    rank: str
    suit: str
    points: int
    """What the card counts when it is left in a hand."""
    ordinal: int
    """Its place in `DECK`: by suit, then from ace to king."""

    def __new__(cls, text: str) -> Card:
        card = _BY_TEXT.get(normalise(text)) if isinstance(text, str) else None
        if card is None:
            raise ValueError(
                f"{quote(text)} is not a card: write a rank ({' '.join(RANKS)}) "
                f"and a suit ({' '.join(SUITS)}), as in 'TH'"
            )
        return card


def normalise(text: str) -> str:
    """Turn notation as people type it into notation as it is written."""
    return text.strip().upper().replace("10", "T")


def parse_cards(cards: str | Iterable[str]) -> list[Card]:
    """Read `"3H 8S"` or `["3H", "8S"]`."""
    texts = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    return [Card(text) for text in texts]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards by suit, then from ace to king."""
    return tuple(sorted(cards, key=attrgetter("ordinal")))


def _make_card(rank: str, suit: str) -> Card:
    card = str.__new__(Card, rank + suit)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    object.__setattr__(card, "points", _NAMED_POINTS.get(rank) or int(rank))
    object.__setattr__(card, "ordinal", SUITS.index(suit) * len(RANKS) + RANKS.index(rank))
    return card


DECK = tuple(_make_card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_TEXT: dict[str, Card] = {card: card for card in DECK}

FITTING = {
    suit: {
        rank: frozenset(card for card in DECK if card.suit == suit or card.rank in (rank, EIGHT))
        for rank in RANKS
    }
    for suit in SUITS
}
"""The cards that fit, by the current suit and then the top card's rank."""
