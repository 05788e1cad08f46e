"""What may be known of a round: the wall between the engine and everything else.

A view is built from a list of what is known, never by taking secrets out of the round.
"""

from dataclasses import dataclass
from typing import Literal

from crazy8.cards import Card
from crazy8.events import Event
from crazy8.moves import Move
from crazy8.rules import Rules
from crazy8.scoring import Outcome

Phase = Literal["open", "owing", "drawing", "deciding", "over"]
"""Where a turn stands.

- `open`: at its start.
- `owing`: at its start, with a penalty to answer or take.
- `drawing`: the drawn card does not fit, and another must be drawn.
- `deciding`: a drawn card fits.
- `over`: the round has ended.
"""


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
    """How many cards the seat on turn owes."""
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


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a turn has come. Only the seat on turn knows all of this."""

    phase: Phase = "open"
    draws: int = 0
    """Single cards drawn this turn."""
    drawn: tuple[Card, ...] = ()
    """The cards just drawn that may be played."""
    chain: int = 0
    """The penalty just taken, which a drawn two carries on."""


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
