"""The units that features are measured in, and the places that rivals sit at."""

from crazy8.ai.knowledge import NOBODY, Knowledge
from crazy8.ai.odds import ONE

Features = tuple[int, ...]

NEXT, ACROSS, PREVIOUS = range(3)


def flag(cards: int) -> int:
    """Return 1.0 if there are any cards."""
    return ONE if cards else 0


def size_of(cards: int, each: int) -> int:
    """Return `each` for every card, up to 3.0."""
    return min(cards.bit_count() * each, 3 * ONE)


def part(value: int, whole: int) -> int:
    """Return a value as a part of `whole`, up to 1.0."""
    return ONE * min(value, whole) // whole


def share(cards: int, wanted: int) -> int:
    """Return the share of `cards` that are `wanted`."""
    return ONE * (cards & wanted).bit_count() // max(cards.bit_count(), 1)


def clip(value: int) -> int:
    """Keep a value within 2.0 of zero."""
    return max(-2 * ONE, min(value, 2 * ONE))


def rival_at(known: Knowledge, seat: int, direction: int, place: int) -> int:
    """Return the seat at a place round the table, or `NOBODY` if the table is too small."""
    if place == NEXT:
        return (seat + direction) % known.players
    if place == ACROSS:
        return (seat + 2) % 4 if known.players == 4 else NOBODY
    return (seat - direction) % known.players if known.players > 2 else NOBODY
