"""The features of one move."""

from crazy8.ai.features.scales import (
    ACROSS,
    NEXT,
    PREVIOUS,
    Features,
    flag,
    part,
    rival_at,
    share,
    size_of,
)
from crazy8.ai.knowledge import NOBODY, Knowledge
from crazy8.ai.masks import (
    ALL_CARDS,
    DRAW,
    EIGHTS,
    PASS,
    following,
    linked_to,
    of_rank,
    of_suit,
    paired,
    points,
)
from crazy8.ai.odds import ONE, chance_of_none

MOVE_SIZE = 66

_NO_RIVAL_REPLY = (0,) * 8


def move_features(known: Knowledge, seat: int, hand: int, move: int) -> Features:
    """Describe a move, and the table as it leaves it."""
    unseen = ALL_CARDS & ~hand & ~known.pile
    top, suit, played = known.top, known.suit, 0
    if move < DRAW:
        top, suit = move // 4, move % 4
        played = 1 << top
    kept = hand & ~played
    direction = -known.direction if played & known.reverses else known.direction
    next_seat = rival_at(known, seat, direction, NEXT)
    return (
        ONE * (move == DRAW),
        ONE * (move == PASS),
        flag(played & EIGHTS),
        flag(played & known.twos),
        flag(played & known.skips),
        flag(played & known.reverses) * (known.players > 2),
        ONE * (suit != known.suit),
        3 * points(played & ~EIGHTS),
        *_prospects(known, kept, unseen, top, suit),
        *_shape(known, kept, unseen, suit, next_seat),
        *_reply(known, next_seat, unseen, top, suit),
        *_reply(known, rival_at(known, seat, direction, ACROSS), unseen, top, suit),
        *_reply(known, rival_at(known, seat, direction, PREVIOUS), unseen, top, suit),
    )


def _prospects(known: Knowledge, kept: int, unseen: int, top: int, suit: int) -> Features:
    """Describe how well the cards kept will follow what comes back."""
    in_suit = of_suit(suit)
    follows = following(top, suit)
    switches = follows & ~in_suit
    covered = linked_to(kept)
    run = kept & linked_to(kept & linked_to(kept & follows))
    stock = known.stock_may_hold & unseen
    return (
        size_of(kept & in_suit, 8),
        flag(kept & in_suit),
        flag(kept & follows),
        size_of(kept & switches, 16),
        size_of(paired(kept) & in_suit, 12),
        size_of(paired(kept), 4),
        part(points(kept & in_suit), 32),
        flag(kept & in_suit & known.twos),
        flag(kept & follows & known.skips),
        flag(kept & follows & known.reverses),
        flag(unseen & in_suit & known.twos),
        flag(unseen & follows & known.skips),
        flag(unseen & follows & known.reverses),
        size_of(unseen & in_suit, 3),
        size_of(unseen & switches, 10),
        size_of(unseen & switches & ~covered, 10),
        share(unseen & follows, covered),
        share(unseen & ~EIGHTS, covered),
        share(kept, run | EIGHTS),
        2 * share(stock, follows | EIGHTS),
        share(stock & ~EIGHTS, covered),
    )


def _shape(known: Knowledge, kept: int, unseen: int, suit: int, rival: int) -> Features:
    """Describe the other three suits, longest first."""
    first = _side_suit(known, kept, unseen, (suit + 1) % 4, rival)
    second = _side_suit(known, kept, unseen, (suit + 2) % 4, rival)
    third = _side_suit(known, kept, unseen, (suit + 3) % 4, rival)
    if first < second:
        first, second = second, first
    if second < third:
        second, third = third, second
    if first < second:
        first, second = second, first
    plain = kept & ~EIGHTS & ~known.twos & ~known.skips
    return (*first, *second, *third, size_of(plain, 4))


def _side_suit(known: Knowledge, kept: int, unseen: int, suit: int, rival: int) -> Features:
    cards = of_suit(suit)
    return (
        size_of(kept & cards, 8),
        flag(kept & cards),
        chance_of_none(known.textbook[rival], known.counts[rival], unseen, cards),
        size_of(unseen & cards, 3),
    )


def _reply(known: Knowledge, rival: int, unseen: int, top: int, suit: int) -> Features:
    """Describe what a rival can do on this top card."""
    if rival == NOBODY:
        return _NO_RIVAL_REPLY
    count = known.counts[rival]
    slots = known.textbook[rival]
    follows = following(top, suit)
    stuck = chance_of_none(slots, count, unseen, follows | EIGHTS)
    return (
        ONE // max(count, 1),
        stuck,
        (ONE - stuck) // max(count * count, 1),
        chance_of_none(slots, count, unseen, of_suit(suit)),
        chance_of_none(known.likely[rival], count, unseen, follows),
        ONE - chance_of_none(slots, count, unseen, of_rank(top) & follows),
        ONE * (known.chosen_suit[rival] == suit),
        ONE * (known.left_suit[rival] == suit),
    )
