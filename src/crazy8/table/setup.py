"""What a game is set up with: its rules, and who sits where."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from crazy8.ai import COMPUTERS
from crazy8.errors import OptionError, quote
from crazy8.jsontext import field
from crazy8.rules import Rules
from crazy8.table.party import Party, read_party, write_party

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
    party: Party | None = None
    """Set for a game that was dealt to several devices."""

    def __post_init__(self) -> None:
        Rules.preset(self.preset)  # Refuses an unknown name.
        kinds = (PERSON, GUEST, *COMPUTERS)
        for kind in self.seats:
            if kind not in kinds:
                raise OptionError("seats", f"a seat is {' or '.join(kinds)}, not {quote(kind)}")
        if len(self.seats) != self.rules.players:
            raise OptionError("seats", f"seats must list {self.rules.players} players")
        if not self.people and not self.guests:
            raise OptionError("seats", "seats must include a person")

    @property
    def version(self) -> int:
        """The oldest version of the save format that can hold this setup."""
        is_first = self.preset in _FIRST_PRESETS and set(self.seats) <= set(_FIRST_SEATS)
        return max(self.rules.version, 1 if is_first and not self.party else 2)

    @property
    def people(self) -> list[int]:
        """The seats that people sit in at this device."""
        return [seat for seat, kind in enumerate(self.seats) if kind == PERSON]

    @property
    def guests(self) -> list[int]:
        """The seats that people sit in at other devices."""
        return [seat for seat, kind in enumerate(self.seats) if kind == GUEST]

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Setup:
        """Read what `to_data` wrote. An option that is missing has the preset's value."""
        preset = field(data, "preset", str)
        rules = Rules.preset(preset, **field(data, "rules", dict))
        return cls(preset, rules, tuple(field(data, "seats", list)), read_party(data, rules))

    def to_data(self) -> dict[str, object]:
        """Return the setup as plain data."""
        data = {"preset": self.preset, "rules": self.rules.options(), "seats": self.seats}
        return {**data, **write_party(self.party)}
