"""The features that only the chance to win is told: how well each seat plays, and for how long."""

from math import isqrt

from crazy8.ai import standings
from crazy8.ai.features.scales import Features
from crazy8.ai.knowledge import Knowledge
from crazy8.ai.odds import ONE
from crazy8.ai.standings import WHOLE

COMPANY_SIZE = 17
NORMAL_STRENGTH = 100
"""Easy's strength is 0, and Hard's is twice this."""


def company_features(known: Knowledge, seat: int, strengths: list[int]) -> Features:
    """Describe the players' strengths and the match, which is all there is between two rounds."""
    leader = last = (seat + 1) % known.players
    total = strongest = 0
    for rival in range(known.players):
        if rival != seat:
            total += strengths[rival]
            strongest = max(strongest, strengths[rival])
            if standings.lead(known, known.totals, rival, leader) > 0:
                leader = rival
            if standings.lead(known, known.totals, rival, last) < 0:
                last = rival
    mean = total // (known.players - 1)
    rounds_left = max(standings.room(known, known.totals), 0) * ONE // standings.prize(known)
    horizon = min(isqrt(ONE * rounds_left) // 2, 4 * ONE) * (known.target > 1)
    chance = standings.match_chance(known, known.totals, seat)
    return (
        *_strength(strengths[seat]),
        *_strength(mean),
        *_strength(strongest),
        *_strength(strengths[leader]),
        horizon,
        horizon * (strengths[seat] - mean) // (2 * NORMAL_STRENGTH),
        2 * ONE * chance // WHOLE,
        isqrt(4 * ONE * ONE * chance // WHOLE),
        isqrt(4 * ONE * ONE * (WHOLE - chance) // WHOLE),
        _wide_clip(standings.edge(known, seat, leader, ONE // 2)),
        _wide_clip(standings.edge(known, seat, last, ONE // 2)),
        ONE * known.totals[seat] // known.target,
        ONE * standings.room(known, known.totals) // known.target,
    )


def _strength(strength: int) -> Features:
    """Return how far below Normal a strength is, and how far above."""
    gap = ONE * (strength - NORMAL_STRENGTH) // NORMAL_STRENGTH
    return max(-gap, 0), max(gap, 0)


def _wide_clip(value: int) -> int:
    return max(-4 * ONE, min(value, 4 * ONE))
