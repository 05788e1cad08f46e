"""Estimates about a hidden hand, from the masks of its slots."""

from crazy8.ai.masks import points

ONE = 32
"""What a feature, or a chance, of 1.0 is worth."""
_FINE = 256


def chance_of_none(slots: list[int], count: int, unseen: int, wanted: int) -> int:
    """Return the chance, out of `ONE`, that none of `count` slots holds a `wanted` card."""
    chance = ONE * _FINE
    taken = previous = 0
    for slot in range(count):
        options = slots[slot] & unseen
        # Older slots whose options lie within these have each used one of them up.
        taken = taken + 1 if previous and not previous & ~options else 0
        previous = options
        free = options.bit_count() - taken
        hits = (options & wanted).bit_count()
        if hits:
            if hits >= free:
                return 0
            chance = chance * (free - hits) // free
    return chance // _FINE


def expected_points(slots: list[int], count: int, unseen: int) -> int:
    """Return what a hand is expected to count."""
    total = 0
    for slot in range(count):
        options = slots[slot] & unseen
        if not options:
            options = unseen
        total += _FINE * points(options) // max(options.bit_count(), 1)
    return total // _FINE
