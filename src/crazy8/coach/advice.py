"""What the coach says, as codes and facts for a catalogue to put into words."""

from collections.abc import Mapping
from dataclasses import dataclass

from crazy8.moves import Move


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good: the message `reason-<code>`, with `facts` as its variables."""

    code: str
    facts: Mapping[str, str | int]


@dataclass(frozen=True, slots=True)
class Hint:
    """Hard's move, and something true of the position that speaks for it."""

    move: Move
    reason: Reason


@dataclass(frozen=True, slots=True)
class Advice:
    """A move that was clearly better than the one played."""

    move: Move
    reason: Reason
    gain: int
    """How much it adds to the chance to win the round, in thousandths."""
