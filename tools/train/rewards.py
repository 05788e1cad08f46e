"""What a round is worth to a seat, and what the critic may peek at to foresee it."""

import math

from crazy8.ai.features import Features
from crazy8.ai.masks import EIGHTS, following, linked_to, of_suit, paired, points
from crazy8.ai.odds import ONE
from tools.train.jit import Array, compiled
from tools.train.players import write
from tools.train.simulator import match_share
from tools.train.table import Table

_HAND_SECRETS = 12
SECRETS_SIZE = 3 * _HAND_SECRETS + 3
_NO_HAND = (0,) * _HAND_SECRETS


@compiled
def match_chance(table: Table, seat: int) -> float:
    """Estimate a seat's chance to win the match from the totals: exactly, once it is over."""
    highest = 0
    for rival in range(table.players):
        highest = max(highest, table.totals[rival])
    if highest >= table.target:
        return match_share(table, seat)
    # A lead counts for less the more points are still to be played for.
    room = table.target - highest
    if table.collects:
        spread = -math.sqrt(table.players * (6 * room + 4 * table.target + 100))
    else:
        spread = 3 * math.sqrt(room + 15)
    odds = 0.0
    for rival in range(table.players):
        odds += math.exp((table.totals[seat] - table.totals[rival]) / spread)
    return 1 / odds


@compiled
def stake(table: Table) -> float:
    """Return the factor that makes a round of a match weigh about as much as a single round."""
    return max(1.0, math.sqrt(table.target) / 4)


@compiled
def write_secrets(table: Table, seat: int, row: Array) -> None:
    """Store the hidden cards' features. They calm the critic, and Hard never sees them."""
    for place in range(3):
        rival = (seat + (place + 1) * table.direction) % table.players
        secrets = _hand_secrets(table, seat, rival) if place + 1 < table.players else _NO_HAND
        write(secrets, row[place * _HAND_SECRETS :])
    coming = 0
    for depth in range(min(table.stock_size, 3)):
        coming |= 1 << table.stock[table.stock_size - 1 - depth]
    first = 1 << table.stock[table.stock_size - 1] if table.stock_size else 0
    fits = following(table.top, table.suit)
    stock = (_count(first & EIGHTS), _count(first & fits), _count(coming & EIGHTS))
    write(stock, row[3 * _HAND_SECRETS :])


@compiled
def _hand_secrets(table: Table, seat: int, rival: int) -> Features:
    hand, own = table.hands[rival], table.hands[seat]
    fits = following(table.top, table.suit)
    suits = 0
    for suit in range(4):
        suits += hand & of_suit(suit) > 0
    return (
        _count(hand & EIGHTS),
        ONE * (hand & EIGHTS > 0),
        ONE * (hand & ~EIGHTS == 0),
        _count(hand & table.twos),
        _count(hand & table.skips),
        _count(hand & of_suit(table.suit)) // 2,
        ONE * (hand & fits > 0),
        ONE * (own & fits & ~linked_to(hand) > 0),
        _count(own & ~linked_to(hand)) // 4,
        _count(paired(hand)) // 4,
        suits * ONE // 4,
        min(points(hand & ~EIGHTS), 96) // 2,
    )


@compiled
def _count(cards: int) -> int:
    return ONE * min(cards.bit_count(), 6)
