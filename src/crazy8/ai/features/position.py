"""The features that all moves of a position share."""

from crazy8.ai.features.scales import (
    ACROSS,
    NEXT,
    PREVIOUS,
    Features,
    clip,
    flag,
    part,
    rival_at,
    size_of,
)
from crazy8.ai.knowledge import NOBODY, Knowledge
from crazy8.ai.masks import (
    ALL_CARDS,
    EIGHTS,
    points,
)
from crazy8.ai.odds import ONE, chance_of_none, expected_points

POSITION_SIZE = 98

_NO_RIVAL = (0,) * 15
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
        *_rival(known, seat, rival_at(known, seat, known.direction, NEXT), unseen),
        *_rival(known, seat, rival_at(known, seat, known.direction, ACROSS), unseen),
        *_rival(known, seat, rival_at(known, seat, known.direction, PREVIOUS), unseen),
    )


def _rules(known: Knowledge) -> Features:
    return (
        ONE * (known.players == 2),
        ONE * (known.players == 3),
        ONE * (known.players == 4),
        ONE // known.draw_limit if known.draw_limit else 0,
        ONE * known.must_play,
        flag(known.twos),
        ONE * known.stacks,
        ONE * known.plays_drawn_two,
        ONE * known.plays_after_penalty,
        flag(known.reverses) * (known.players > 2),
        flag(known.skips),
        flag(known.target),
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
        flag(known.penalty),
        part(known.penalty + known.chain * on_turn, 8),
        part(known.stock_size, 40),
        part(known.stock_size, 6),
        part(known.pile.bit_count(), 32),
        part(known.refills, 10),
        part(known.refills, 1),
        part(known.passes, 2),
        part(known.times_stuck[seat], 8),
    )


def _hand(known: Knowledge, hand: int, unseen: int) -> Features:
    size = hand.bit_count()
    return (
        part(size, 32),
        part(size, 10),
        ONE * (size == 1),
        ONE * (size == 2),
        ONE * (size == 3),
        ONE * (size == 4),
        flag(hand & EIGHTS),
        size_of(hand & EIGHTS, 16),
        flag(hand & known.twos),
        size_of(hand & known.twos, 16),
        size_of(hand & known.skips, 16),
        size_of(hand & known.reverses, 16) * (known.players > 2),
        part(points(hand & ~EIGHTS), 64),
        size_of(unseen & EIGHTS, 8),
        size_of(unseen & known.twos, 8),
        size_of(unseen & known.skips, 8),
        size_of(unseen & known.reverses, 8),
        size_of(known.stock_may_hold & unseen & EIGHTS, 8),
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
        part(fewest, 8),
        clip(4 * (fewest - hand.bit_count())),
        best_gap,
        clip(4 * best_gap) // 2,
        in_match * (ONE - part(room, _FAR)),
        in_match * (ONE - part(nearest, _FAR)),
        in_match * (ONE - part(nearest, 32)),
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
        part(count, 32),
        part(count, 10),
        ONE * (count == 1),
        ONE * (count == 2),
        ONE * (count == 3),
        ONE - chance_of_none(slots, count, unseen, EIGHTS),
        ONE - chance_of_none(known.likely[rival], count, unseen, EIGHTS),
        ONE - chance_of_none(slots, count, unseen, known.twos),
        part(at_risk, 96),
        part(known.times_stuck[rival], 8),
        part(known.bluffs[rival], 2),
        part(known.surprises[rival], 2),
        _lead(known, seat, rival),
        in_match * (ONE - part(_room(known, rival), _FAR)),
        in_match * (ONE - part(max(_room(known, rival) - at_risk + 16, 0), 48)),
    )


def _room(known: Knowledge, seat: int) -> int:
    return known.target - known.totals[seat] if known.target else _FAR


def _lead(known: Knowledge, seat: int, rival: int) -> int:
    """Return a seat's lead in the match, which counts for less in a longer one."""
    lead = known.totals[rival] - known.totals[seat]
    return clip(100 * (-lead if known.collects else lead) // min(known.target + 100, 600))
