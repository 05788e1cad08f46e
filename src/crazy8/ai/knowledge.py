"""A position in integers: the rules, what the whole table knows, and what it may infer."""

from dataclasses import dataclass, field
from typing import Any, Self

MOST_SEATS = 8
MOST_CARDS = 108
NOBODY = -1
NO_SUIT = -1
PENALTY, COLLECT, WINS = range(3)


def _by_seat() -> list[int]:
    return [0] * MOST_SEATS


def _slots() -> list[list[int]]:
    return [[0] * MOST_CARDS for _ in range(MOST_SEATS)]


@dataclass(slots=True, kw_only=True)
class Knowledge:
    """The trainer's simulator keeps the same fields in a NumPy record. Cards are masks."""

    players: int
    deck: int
    deck_twice: int
    draw_limit: int
    """0 for none."""
    must_play: int
    wild_on_wild: int
    skips: int
    """With two players, these take in a reverse that also skips."""
    reverses: int
    agains: int
    cancels: int
    draws: int
    draw_counts: list[int]
    """By card."""
    answers: list[int]
    """By the rank of a debt: the draw cards that pass it on."""
    defences: list[int]
    """By the rank of a debt: those, and the cards that cancel it."""
    joiners: list[int]
    """By card: those that may cover it in a set, unless they are wild."""
    plays_drawn_two: int
    plays_after_penalty: int
    sets: int
    plain_finish: int
    call_penalty: int
    scoring: int
    """A countdown is played for `WINS`, and so is a single round, to a target of 1."""
    target: int
    counts_down: int
    refills: int
    """How many more times the pile may become the stock."""

    wilds: list[int] = field(default_factory=_by_seat)
    counts: list[int] = field(default_factory=_by_seat)
    totals: list[int] = field(default_factory=_by_seat)
    turn: int = 0
    direction: int = 1
    top: int = 0
    suit: int = 0
    suit_was_named: int = 0
    off_pile: int = 0
    off_pile_twice: int = 0
    pile_size: int = 0
    stock_size: int = 0
    penalty: int = 0
    passes: int = 0
    age: int = 0
    """How many plays and draws the round has seen."""

    # Only the seat on turn knows these.
    deciding: int = 0
    adding: int = 0
    calling: int = 0
    chain: int = 0
    skipping: int = 0
    again: int = 0

    # `inference` keeps these.
    stock_may_hold: int = 0
    just_drew: int = NOBODY
    """The seat that, if it plays now, plays a card that it has just drawn."""
    just_played: int = NOBODY
    possible: list[list[int]] = field(default_factory=_slots)
    likely: list[list[int]] = field(default_factory=_slots)
    textbook: list[list[int]] = field(default_factory=_slots)
    times_stuck: list[int] = field(default_factory=_by_seat)
    bluffs: list[int] = field(default_factory=_by_seat)
    """Cards played against `likely`."""
    surprises: list[int] = field(default_factory=_by_seat)
    """Cards played against `textbook`."""
    chosen_suit: list[int] = field(default_factory=_by_seat)
    """The suit that a seat last named or switched to, until it plays that suit again."""
    left_suit: list[int] = field(default_factory=_by_seat)

    # Room to work in, since compiled code cannot allocate.
    at_risk: list[int] = field(default_factory=_by_seat)
    supposed_totals: list[int] = field(default_factory=_by_seat)

    def copy(self) -> Self:
        """Return knowledge that can change apart from this."""
        return type(self)(**{name: _copied(getattr(self, name)) for name in self.__slots__})


def _copied(value: Any) -> Any:  # noqa: ANN401
    if not isinstance(value, list):
        return value
    return [row.copy() for row in value] if isinstance(value[0], list) else value.copy()
