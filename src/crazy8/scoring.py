"""Counting a finished round, and deciding a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from crazy8.cards import Card, in_order
from crazy8.rules import Rules


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. All but `winners` is by seat."""

    hands: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]
    """What each hand counts."""
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """What each seat adds to its total."""
    totals: tuple[int, ...]

    @property
    def is_blocked(self) -> bool:
        """Whether the round ended with nobody out."""
        return all(self.hands)


def count_round(rules: Rules, hands: Sequence[Sequence[Card]], totals: Sequence[int]) -> Outcome:
    """Count the leftover hands and add them to the totals that the round began with."""
    points = tuple(sum(card.points for card in hand) for hand in hands)
    winners = _seats_with(min(points), points)
    scores = points
    if rules.scoring == "collect":
        prize = sum(count for seat, count in enumerate(points) if seat not in winners)
        scores = tuple(prize if seat in winners else 0 for seat in range(rules.players))
    return Outcome(
        hands=tuple(map(in_order, hands)),
        points=points,
        winners=winners,
        scores=scores,
        totals=tuple(total + score for total, score in zip(totals, scores, strict=True)),
    )


def match_winners(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Return who has won with these totals after a round: nobody, if the match goes on."""
    if rules.target is not None and max(totals) < rules.target:
        return ()
    best = min(totals) if rules.scoring == "penalty" else max(totals)
    return _seats_with(best, totals)


def _seats_with(wanted: int, values: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(values) if value == wanted)
