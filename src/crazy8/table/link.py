"""A game as the parts of a link. The page splits the fragment; the values are judged here."""

import re
from collections.abc import Mapping

from crazy8.ai import LEVELS
from crazy8.errors import OptionError, quote
from crazy8.rules import OPTIONS, RANGES, Rules
from crazy8.table.setup import PERSON, Setup

PARTS = ("rules", *OPTIONS, "level", "seats", "seed")
"""The parts that describe a game. A link with none of them deals nothing."""

_SEED = re.compile(r"[A-Za-z0-9_-]+")
_NUMBER = re.compile(r"[0-9]{1,9}")
_WORDS = {"none": None, "true": True, "false": False}


def read(parts: Mapping[str, str]) -> tuple[Setup, str | None]:
    """Return the setup and any seed, or raise an `OptionError` that names the bad part."""
    seed = parts.get("seed")
    if seed is not None and not _SEED.fullmatch(seed):
        raise OptionError("seed", f"seed must be letters, digits, _ and -, not {quote(seed)}")
    level = parts.get("level", "normal").lower()
    if level not in LEVELS:
        raise OptionError("level", f"level must be {' or '.join(LEVELS)}, not {quote(level)}")

    preset = parts.get("rules", "classic").lower()
    options = {name: _read_value(name, parts[name]) for name in OPTIONS if name in parts}
    seats = tuple(parts["seats"].lower().split("-")) if "seats" in parts else ()
    if len(seats) in RANGES["players"]:
        options.setdefault("players", len(seats))
    rules = Rules.preset(preset, **options)
    return Setup(preset, rules, seats or _against(level, rules.players)), seed


def write(setup: Setup, seed: str) -> str:
    """Return the shortest fragment, without its `#`, that deals this game."""
    usual = Rules.preset(setup.preset).options()
    parts = {"rules": setup.preset}
    for name, value in setup.rules.options().items():
        if value != usual[name]:
            parts[name] = value if isinstance(value, str) else str(value).lower()
    level = setup.seats[1]
    if setup.seats == _against(level, setup.rules.players) and level != PERSON:
        parts["level"] = level
    else:
        parts["seats"] = "-".join(setup.seats)
    parts["seed"] = seed
    return "&".join(f"{name}={value}" for name, value in parts.items())


def _against(level: str, players: int) -> tuple[str, ...]:
    return (PERSON, *[level] * (players - 1))


def _read_value(name: str, text: str) -> object:
    text = text.lower()
    if name in RANGES and _NUMBER.fullmatch(text):
        return int(text)
    return _WORDS.get(text, text)
