"""Which cards fit, and the moves that play them, as tables that are worked out once."""

from collections.abc import Mapping
from functools import lru_cache

from crazy8.cards import CARDS, Card
from crazy8.moves import NAMING_MOVES, PLAIN_MOVE, Move

Ways = Mapping[Card, tuple[Move, ...]]
"""For each card that may be played, its moves while it is not the last: four if it is wild."""


@lru_cache(maxsize=1024)
def ways_to_play(cards: frozenset[Card] | tuple[Card, ...], wild: frozenset[Card]) -> Ways:
    """Return the moves that play these cards, for a holder with these wild cards."""
    return {card: NAMING_MOVES[card] if card in wild else (PLAIN_MOVE[card],) for card in cards}


class Fitting(dict[Move, Ways]):
    """The cards that fit, by the move that put the top card down. Entries are made on demand."""

    def __init__(self, wild: frozenset[Card], wild_on_wild: bool) -> None:
        self._wild = wild
        self._wild_on_wild = wild_on_wild

    def __missing__(self, move: Move) -> Ways:
        top = Card(move.partition(":")[0])
        suit = move.named_suit or top.suit
        wild_fits = self._wild_on_wild or not move.named_suit
        cards = [
            card
            for card in CARDS
            if (wild_fits if card in self._wild else card.suit == suit or card.rank == top.rank)
        ]
        self[move] = ways_to_play(tuple(cards), self._wild)
        return self[move]


fitting = lru_cache(maxsize=32)(Fitting)
