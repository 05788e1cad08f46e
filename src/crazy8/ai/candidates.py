"""The moves that Hard weighs. What it will never do is settled here, not left to training."""

from crazy8.ai.knowledge import Knowledge
from crazy8.ai.masks import EIGHTS, SUIT_SIZE, lowest

MOST_CANDIDATES = 20
"""Twelve cards of the suit, three of the rank, four suits to name, and not playing."""
ORDINARY_HAND = 7


def list_plays(hand: int, playable: int, moves: list[int]) -> int:
    """Write the different ways to play a card into `moves`, and return how many there are."""
    count = 0
    plain = playable & ~EIGHTS if hand.bit_count() > 1 else playable
    rest = plain
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        moves[count] = 4 * card + card // SUIT_SIZE
        count += 1
    if playable != plain:
        # One eight is as good as another.
        eight = lowest(playable & EIGHTS)
        for suit in range(4):
            moves[count] = 4 * eight + suit
            count += 1
    return count


def may_hold_back(known: Knowledge, hand: int, playable: int) -> bool:
    """Return whether Hard may draw or pass rather than play.

    It always goes out if it can. It may save an eight or a two, but otherwise grows its hand by
    choice only to an ordinary size or to a rival's, so it is never the first to hoard.
    """
    size = hand.bit_count()
    if size == 1 and playable:
        return False
    if known.penalty or not playable & ~EIGHTS:
        return True
    limit = ORDINARY_HAND
    for seat in range(known.players):
        if seat != known.turn:
            limit = max(limit, known.counts[seat])
    return size - known.deciding < limit
