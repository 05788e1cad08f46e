"""Counting a finished round, and deciding a match."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from crazy8.cards import FACE_POINTS, WILD_POINTS, Card, in_order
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


def card_points(card: Card, wild: Container[Card]) -> int:
    """Return what a card counts in a hand for which the `wild` cards are wild."""
    return WILD_POINTS if card in wild else FACE_POINTS[card.rank]


def count_round(rules: Rules, hands: Sequence[Sequence[Card]], totals: Sequence[int]) -> Outcome:
    """Count the leftover hands and add them to the totals that the round began with."""
    points = tuple(
        sum([card_points(card, wild) for card in hand])
        for hand, wild in zip(hands, rules.wild_by_seat(totals), strict=True)
    )
    winners = _seats_with(min(points), points)
    scores = points
    if rules.scoring != "penalty":
        lost = sum(count for seat, count in enumerate(points) if seat not in winners)
        prize = lost if rules.scoring == "collect" else 1
        scores = tuple(prize if seat in winners else 0 for seat in range(rules.players))
    return Outcome(
        hands=tuple(map(in_order, hands)),
        points=points,
        winners=winners,
        scores=scores,
        totals=tuple(total + score for total, score in zip(totals, scores, strict=True)),
    )


def checked_totals(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Return totals that a round can begin with, or raise a `ValueError`."""
    are_counts = isinstance(totals, Sequence) and all(type(n) is int and n >= 0 for n in totals)
    if not are_counts or len(totals) != rules.players:
        raise ValueError(f"totals must list a whole number for each of the {rules.players} players")
    if rules.is_countdown and max(totals) >= rules.cards_dealt:
        raise ValueError(f"totals must be below {rules.cards_dealt}, which ends this countdown")
    return tuple(totals)


def match_winners(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Return who has won with these totals after a round: nobody, if the match goes on."""
    if rules.final_total is not None and max(totals) < rules.final_total:
        return ()
    best = min(totals) if rules.scoring == "penalty" else max(totals)
    return _seats_with(best, totals)


def places(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Return each seat's place by its total, from 1. Equal totals share the better place."""
    standings = sorted(totals, reverse=rules.scoring != "penalty")
    return tuple(standings.index(total) + 1 for total in totals)


def _seats_with(wanted: int, values: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(values) if value == wanted)
