"""What may be known of a round: the wall between the engine and everything else.

A view is built from a list of what is known, never by taking secrets out of the round.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import sub
from typing import Literal, TypedDict

from crazy8.cards import Card
from crazy8.events import Event, Played
from crazy8.moves import Move
from crazy8.rules import Rules
from crazy8.scoring import Outcome, card_points

Phase = Literal["open", "owing", "drawing", "deciding", "adding", "calling", "over"]
"""Where a turn stands.

- `open`: at its start.
- `owing`: at its start, with a penalty to answer or take.
- `drawing`: the drawn card does not fit, and another must be drawn.
- `deciding`: a drawn card fits.
- `adding`: more cards may join the set just begun.
- `calling`: one card is left, and the call is due.
- `over`: the round has ended.
"""


class PublicFacts(TypedDict):
    """The fields of a `PublicView`, so that both kinds of view are built from one checked list."""

    rules: Rules
    round_number: int
    dealer: int
    turn: int
    direction: int
    pile: tuple[Card, ...]
    suit: str
    penalty: int
    counts: tuple[int, ...]
    stock_size: int
    reshuffles: int
    passes: int
    totals: tuple[int, ...]
    history: tuple[Event, ...]
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class PublicView:
    """What an onlooker knows."""

    rules: Rules
    round_number: int
    dealer: int
    turn: int
    direction: int
    """1 is clockwise, -1 anticlockwise."""
    pile: tuple[Card, ...]
    """From bottom to top."""
    suit: str
    penalty: int
    """How many cards the seat on turn owes. The debt's rank is the top card's."""
    counts: tuple[int, ...]
    """The size of each seat's hand."""
    stock_size: int
    reshuffles: int
    passes: int
    """How many seats in a row have passed with nothing to draw."""
    totals: tuple[int, ...]
    """The match totals, which take this round in once it is over."""
    history: tuple[Event, ...]
    outcome: Outcome | None
    """All hands and their counts, once the round is over."""

    @property
    def top(self) -> Card:
        """The top card of the pile."""
        return self.pile[-1]

    @property
    def is_over(self) -> bool:
        """Whether the round has ended."""
        return self.outcome is not None

    @property
    def next_seat(self) -> int:
        """The seat after the one on turn."""
        return (self.turn + self.direction) % self.rules.players

    @property
    def suit_was_named(self) -> bool:
        """Whether the top card named the suit."""
        plays = (event for event in reversed(self.history) if isinstance(event, Played))
        latest = next(plays, None)
        return latest is not None and latest.named_suit is not None

    @property
    def levels(self) -> tuple[int, ...]:
        """Each seat's level in this round of a countdown; empty in any other game."""
        scores = self.outcome.scores if self.outcome else (0,) * self.rules.players
        return self.rules.levels(tuple(map(sub, self.totals, scores)))

    def wild_of(self, seat: int) -> frozenset[Card]:
        """Return the cards that are wild in a seat's hand."""
        return self.rules.wild_at(self.levels[seat] if self.rules.is_countdown else None)

    def __str__(self) -> str:
        return self.describe({})

    def describe(self, hands: Mapping[int, Iterable[Card]]) -> str:
        """Return the position as lines of text, showing the cards of the seats in `hands`."""
        way = "clockwise" if self.direction == 1 else "anticlockwise"
        lines = [f"round {self.round_number}, {'over' if self.is_over else way}"]
        lines.append(f"top {self.top}, suit {self.suit}, {self.stock_size} in the stock")
        for seat, count in enumerate(self.counts):
            is_on_turn = seat == self.turn and not self.is_over
            held = " ".join(hands.get(seat, ["??"] * count)) or "out"
            notes = [f"total {self.totals[seat]}"] if any(self.totals) else []
            notes += [f"level {self.levels[seat]}"] if self.levels else []
            notes += [f"owes {self.penalty}"] if is_on_turn and self.penalty else []
            noted = f" ({', '.join(notes)})" if notes else ""
            lines.append(f"{'>' if is_on_turn else ' '} seat {seat}: {held}{noted}")
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a turn has come. Only the seat on turn knows all of this."""

    phase: Phase = "open"
    draws: int = 0
    """Single cards drawn this turn."""
    drawn: tuple[Card, ...] = ()
    """The cards just drawn that may be played."""
    chain: int = 0
    """The debt to hand on: one just taken that a drawn card may carry, or this play's so far."""
    skips: int = 0
    """How many skips have been played this turn."""
    again: bool = False
    """Whether another turn follows this one."""


@dataclass(frozen=True, slots=True)
class View(PublicView):
    """What one seat knows: all that an onlooker does, and its own cards."""

    seat: int
    hand: tuple[Card, ...]
    """By suit, then from ace to king."""
    legal_moves: tuple[Move, ...]
    """Empty unless this seat is on turn."""
    progress: Progress | None
    """`None` unless this seat is on turn."""

    @property
    def wild(self) -> frozenset[Card]:
        """The cards that are wild for this seat."""
        return self.wild_of(self.seat)

    def points(self, card: Card) -> int:
        """Return what a card counts if it is left in this seat's hand."""
        return card_points(card, self.wild)

    def __str__(self) -> str:
        return self.describe({self.seat: self.hand})
