"""What the networks are told of a position and of a move. No feature favours a suit.

The weights are trained on these very numbers in this order: change one, and train again.
"""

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
from crazy8.ai.odds import ONE, chance_of_none, expected_points

Features = tuple[int, ...]

POSITION_SIZE = 98
MOVE_SIZE = 66

_NEXT, _ACROSS, _PREVIOUS = range(3)
_NO_RIVAL = (0,) * 15
_NO_RIVAL_REPLY = (0,) * 8
_FAR = 128
"""Points from the target beyond which the end of a match does not matter yet."""


def position_features(known: Knowledge, seat: int, hand: int) -> Features:
    """Describe what all of a seat's moves have in common."""
    unseen = ALL_CARDS & ~hand & ~known.pile
    return (
        *_rules(known),
        *_turn(known, seat),
        *_hand(known, hand, unseen),
        *_standing(known, seat, hand),
        *_rival(known, seat, _rival_at(known, seat, known.direction, _NEXT), unseen),
        *_rival(known, seat, _rival_at(known, seat, known.direction, _ACROSS), unseen),
        *_rival(known, seat, _rival_at(known, seat, known.direction, _PREVIOUS), unseen),
    )


def move_features(known: Knowledge, seat: int, hand: int, move: int) -> Features:
    """Describe a move, and the table as it leaves it."""
    unseen = ALL_CARDS & ~hand & ~known.pile
    top, suit, played = known.top, known.suit, 0
    if move < DRAW:
        top, suit = move // 4, move % 4
        played = 1 << top
    kept = hand & ~played
    direction = -known.direction if played & known.reverses else known.direction
    next_seat = _rival_at(known, seat, direction, _NEXT)
    return (
        ONE * (move == DRAW),
        ONE * (move == PASS),
        _any(played & EIGHTS),
        _any(played & known.twos),
        _any(played & known.skips),
        _any(played & known.reverses) * (known.players > 2),
        ONE * (suit != known.suit),
        3 * points(played & ~EIGHTS),
        *_prospects(known, kept, unseen, top, suit),
        *_shape(known, kept, unseen, suit, next_seat),
        *_reply(known, next_seat, unseen, top, suit),
        *_reply(known, _rival_at(known, seat, direction, _ACROSS), unseen, top, suit),
        *_reply(known, _rival_at(known, seat, direction, _PREVIOUS), unseen, top, suit),
    )


def _rules(known: Knowledge) -> Features:
    return (
        ONE * (known.players == 2),
        ONE * (known.players == 3),
        ONE * (known.players == 4),
        ONE // known.draw_limit if known.draw_limit else 0,
        ONE * known.must_play,
        _any(known.twos),
        ONE * known.stacks,
        ONE * known.plays_drawn_two,
        ONE * known.plays_after_penalty,
        _any(known.reverses) * (known.players > 2),
        _any(known.skips),
        _any(known.target),
        ONE * known.collects,
    )


def _turn(known: Knowledge, seat: int) -> Features:
    wait = (seat - known.turn) * known.direction % known.players
    on_turn = wait == 0
    return (
        ONE * (wait == 1),
        ONE * (wait == 2),
        ONE * (wait == 3),
        ONE * known.deciding * on_turn,
        _any(known.penalty),
        _part(known.penalty + known.chain * on_turn, 8),
        _part(known.stock_size, 40),
        _part(known.stock_size, 6),
        _part(known.pile.bit_count(), 32),
        _part(known.refills, 10),
        _part(known.refills, 1),
        _part(known.passes, 2),
        _part(known.times_stuck[seat], 8),
    )


def _hand(known: Knowledge, hand: int, unseen: int) -> Features:
    size = hand.bit_count()
    return (
        _part(size, 32),
        _part(size, 10),
        ONE * (size == 1),
        ONE * (size == 2),
        ONE * (size == 3),
        ONE * (size == 4),
        _any(hand & EIGHTS),
        _size(hand & EIGHTS, 16),
        _any(hand & known.twos),
        _size(hand & known.twos, 16),
        _size(hand & known.skips, 16),
        _size(hand & known.reverses, 16) * (known.players > 2),
        _part(points(hand & ~EIGHTS), 64),
        _size(unseen & EIGHTS, 8),
        _size(unseen & known.twos, 8),
        _size(unseen & known.skips, 8),
        _size(unseen & known.reverses, 8),
        _size(known.stock_may_hold & unseen & EIGHTS, 8),
    )


def _standing(known: Knowledge, seat: int, hand: int) -> Features:
    """Describe the match, and the rival who is closest to going out."""
    fewest, best_gap, nearest = 52, 2 * ONE, _FAR
    for rival in range(known.players):
        nearest = min(nearest, _room(known, rival))
        if rival != seat:
            fewest = min(fewest, known.counts[rival])
            best_gap = min(best_gap, _lead(known, seat, rival))
    room = _room(known, seat)
    in_match = known.target > 0
    return (
        ONE // max(fewest, 1),
        _part(fewest, 8),
        _clip(4 * (fewest - hand.bit_count())),
        best_gap,
        _clip(4 * best_gap) // 2,
        in_match * (ONE - _part(room, _FAR)),
        in_match * (ONE - _part(nearest, _FAR)),
        in_match * (ONE - _part(nearest, 32)),
        in_match * ONE * (points(hand) >= room),
    )


def _rival(known: Knowledge, seat: int, rival: int, unseen: int) -> Features:
    if rival == NOBODY:
        return _NO_RIVAL
    count = known.counts[rival]
    slots = known.textbook[rival]
    at_risk = expected_points(slots, count, unseen)
    in_match = known.target > 0
    return (
        _part(count, 32),
        _part(count, 10),
        ONE * (count == 1),
        ONE * (count == 2),
        ONE * (count == 3),
        ONE - chance_of_none(slots, count, unseen, EIGHTS),
        ONE - chance_of_none(known.likely[rival], count, unseen, EIGHTS),
        ONE - chance_of_none(slots, count, unseen, known.twos),
        _part(at_risk, 96),
        _part(known.times_stuck[rival], 8),
        _part(known.bluffs[rival], 2),
        _part(known.surprises[rival], 2),
        _lead(known, seat, rival),
        in_match * (ONE - _part(_room(known, rival), _FAR)),
        in_match * (ONE - _part(max(_room(known, rival) - at_risk + 16, 0), 48)),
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
        _size(kept & in_suit, 8),
        _any(kept & in_suit),
        _any(kept & follows),
        _size(kept & switches, 16),
        _size(paired(kept) & in_suit, 12),
        _size(paired(kept), 4),
        _part(points(kept & in_suit), 32),
        _any(kept & in_suit & known.twos),
        _any(kept & follows & known.skips),
        _any(kept & follows & known.reverses),
        _any(unseen & in_suit & known.twos),
        _any(unseen & follows & known.skips),
        _any(unseen & follows & known.reverses),
        _size(unseen & in_suit, 3),
        _size(unseen & switches, 10),
        _size(unseen & switches & ~covered, 10),
        _share(unseen & follows, covered),
        _share(unseen & ~EIGHTS, covered),
        _share(kept, run | EIGHTS),
        2 * _share(stock, follows | EIGHTS),
        _share(stock & ~EIGHTS, covered),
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
    return (*first, *second, *third, _size(plain, 4))


def _side_suit(known: Knowledge, kept: int, unseen: int, suit: int, rival: int) -> Features:
    cards = of_suit(suit)
    return (
        _size(kept & cards, 8),
        _any(kept & cards),
        chance_of_none(known.textbook[rival], known.counts[rival], unseen, cards),
        _size(unseen & cards, 3),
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


def _rival_at(known: Knowledge, seat: int, direction: int, place: int) -> int:
    if place == _NEXT:
        return (seat + direction) % known.players
    if place == _ACROSS:
        return (seat + 2) % 4 if known.players == 4 else NOBODY
    return (seat - direction) % known.players if known.players > 2 else NOBODY


def _room(known: Knowledge, seat: int) -> int:
    return known.target - known.totals[seat] if known.target else _FAR


def _lead(known: Knowledge, seat: int, rival: int) -> int:
    """Return a seat's lead in the match, which counts for less in a longer one."""
    lead = known.totals[rival] - known.totals[seat]
    return _clip(100 * (-lead if known.collects else lead) // min(known.target + 100, 600))


def _any(cards: int) -> int:
    return ONE if cards else 0


def _size(cards: int, each: int) -> int:
    return min(cards.bit_count() * each, 3 * ONE)


def _part(value: int, whole: int) -> int:
    return ONE * min(value, whole) // whole


def _share(cards: int, wanted: int) -> int:
    return ONE * (cards & wanted).bit_count() // max(cards.bit_count(), 1)


def _clip(value: int) -> int:
    return max(-2 * ONE, min(value, 2 * ONE))
