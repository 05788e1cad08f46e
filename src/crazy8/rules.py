"""The options that make up a rule set, and the presets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from crazy8.cards import EIGHT, RANKS, TWO, Card, normalise
from crazy8.errors import OptionError, quote

Effect = Literal["draw-two", "reverse", "skip"]

MAX_RESHUFFLES = 10
"""Without a limit, a round with stacking twos could recycle the same cards for ever."""

RANGES = {
    "players": range(2, 5),
    "hand_size": range(3, 11),
    "draw_limit": range(1, 6),
    "target": range(1, 10_000),
}
_SPECIAL_RANKS = tuple(rank for rank in RANKS if rank != EIGHT)
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "must_play": (False, True),
    "twos": ("plain", "draw", "stack"),
    "after_penalty": ("end", "drawn-two", "play"),
    "reverse": _SPECIAL_RANKS,
    "skip": _SPECIAL_RANKS,
    "reshuffle": (False, True),
    "scoring": ("penalty", "collect"),
}
NULLABLE = ("hand_size", "draw_limit", "reverse", "skip", "target")

PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "action": {
        "players": 4,
        "hand_size": 5,
        "draw_limit": None,
        "must_play": True,
        "twos": "stack",
        "after_penalty": "drawn-two",
        "reverse": "9",
        "target": 100,
    },
    "family": {"players": 4, "twos": "stack", "reverse": "A", "skip": "Q", "target": 100},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A rule set. The defaults are Classic; a bad value raises an `OptionError` that names it."""

    players: int = 2
    hand_size: int | None = None
    draw_limit: int | None = 1
    must_play: bool = False
    twos: Literal["plain", "draw", "stack"] = "plain"
    after_penalty: Literal["end", "drawn-two", "play"] = "end"
    reverse: str | None = None
    skip: str | None = None
    reshuffle: bool = True
    target: int | None = None
    scoring: Literal["penalty", "collect"] = "penalty"

    def __post_init__(self) -> None:
        for name in ("reverse", "skip"):
            rank = getattr(self, name)
            if isinstance(rank, str):
                object.__setattr__(self, name, normalise(rank))
        for name in OPTIONS:
            _check_value(name, getattr(self, name))
        self._check_one_job_per_rank()

    @classmethod
    def preset(cls, name: str, /, **options: object) -> Rules:
        """Return "classic", "action" or "family", with any options changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise OptionError(
                "rules", f"{quote(name)} is not a preset: choose from {', '.join(PRESETS)}"
            )
        return cls.from_options(PRESETS[name] | options)

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Rules:
        """Return the rules that `options()` describes. What is missing is as in Classic."""
        for name in options:
            if name not in OPTIONS:
                raise OptionError(
                    name, f"{quote(name)} is not an option: choose from {', '.join(OPTIONS)}"
                )
        return cls(**options)

    def options(self) -> dict[str, object]:
        """Return every option by name."""
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def cards_dealt(self) -> int:
        """The size of each hand at the start of a round."""
        return self.hand_size or (7 if self.players == 2 else 5)

    def effect_of(self, card: Card) -> Effect | None:
        """Return what a special card other than an eight does."""
        if card.rank == TWO and self.twos != "plain":
            return "draw-two"
        if card.rank == self.reverse:
            return "reverse"
        if card.rank == self.skip:
            return "skip"
        return None

    def _check_one_job_per_rank(self) -> None:
        if self.skip is not None and self.skip == self.reverse:
            raise OptionError("skip", f"skip and reverse must differ, but both are {self.skip!r}")
        for name in ("reverse", "skip"):
            if getattr(self, name) == TWO and self.twos != "plain":
                raise OptionError(name, f"{name} can be '2' only when twos is 'plain'")


OPTIONS = tuple(field.name for field in fields(Rules))


def _check_value(name: str, value: object) -> None:
    if value is None and name in NULLABLE:
        return
    # Types are compared exactly, because True == 1 and 2.0 == 2.
    if name in RANGES:
        numbers = RANGES[name]
        if type(value) is int and value in numbers:
            return
        expected = f"a whole number from {numbers[0]} to {numbers[-1]}"
    else:
        choices = CHOICES[name]
        if type(value) is type(choices[0]) and value in choices:
            return
        expected = "one of " + ", ".join(map(repr, choices))
    if name in NULLABLE:
        expected += ", or None"
    raise OptionError(name, f"{name} must be {expected}, not {quote(value)}")
