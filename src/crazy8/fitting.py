"""Which cards fit, and the moves that play them, as tables that are worked out once."""

from collections.abc import Mapping
from functools import lru_cache

from crazy8.cards import CARDS, Card
from crazy8.moves import NAMING_MOVES, PLAIN_MOVE, Move


@lru_cache(maxsize=2048)
def fitting(wild: frozenset[Card], suit: str, rank: str, wild_fits: bool) -> frozenset[Card]:
    """Return the cards that fit on a suit and a rank, for a holder with these wild cards."""
    following = frozenset(card for card in CARDS if card.suit == suit or card.rank == rank)
    return following | wild if wild_fits else following - wild


@lru_cache(maxsize=64)
def ways_to_play(wild: frozenset[Card]) -> Mapping[Card, tuple[Move, ...]]:
    """Return the moves that play each card when it is not the last: four if it is wild."""
    return {card: NAMING_MOVES[card] if card in wild else (PLAIN_MOVE[card],) for card in CARDS}
