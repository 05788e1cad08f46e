"""What a game is set up with: its rules, and who sits where."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from crazy8.ai import COMPUTERS
from crazy8.errors import OptionError, quote
from crazy8.jsontext import field
from crazy8.rules import Rules

PERSON = "person"
GUEST = "guest"
"""A person at another device."""

_FIRST_PRESETS = ("classic", "action", "family")
_FIRST_SEATS = (PERSON, "easy", "normal", "hard")


@dataclass(frozen=True, slots=True)
class Setup:
    """A game's settings. With a seed, they make a game."""

    preset: str
    """The preset that the rules started from."""
    rules: Rules
    seats: tuple[str, ...]
    """For each seat, `PERSON`, `GUEST` or a computer's name."""

    def __post_init__(self) -> None:
        Rules.preset(self.preset)  # Refuses an unknown name.
        kinds = (PERSON, GUEST, *COMPUTERS)
        for kind in self.seats:
            if kind not in kinds:
                raise OptionError("seats", f"a seat is {' or '.join(kinds)}, not {quote(kind)}")
        if len(self.seats) != self.rules.players:
            raise OptionError("seats", f"seats must list {self.rules.players} players")
        if not self.people and GUEST not in self.seats:
            raise OptionError("seats", "seats must include a person")

    @property
    def version(self) -> int:
        """The oldest version of the save format that can hold this setup."""
        is_first = self.preset in _FIRST_PRESETS and set(self.seats) <= set(_FIRST_SEATS)
        return max(self.rules.version, 1 if is_first else 2)

    @property
    def people(self) -> list[int]:
        """The seats that people sit in at this device."""
        return [seat for seat, kind in enumerate(self.seats) if kind == PERSON]

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Setup:
        """Read what `to_data` wrote. An option that is missing has the preset's value."""
        preset = field(data, "preset", str)
        rules = Rules.preset(preset, **field(data, "rules", dict))
        return cls(preset, rules, tuple(field(data, "seats", list)))

    def to_data(self) -> dict[str, object]:
        """Return the setup as plain data."""
        return {"preset": self.preset, "rules": self.rules.options(), "seats": self.seats}
