"""A match as versioned JSON: its rules, its seed and every move.

Loading replays the moves and never asks a computer player, so a record outlives any of them.
"""

import json
from typing import Any

from crazy8.errors import FormatError, IllegalMoveError, OptionError
from crazy8.jsontext import check_format, field, read_object
from crazy8.match import Match
from crazy8.options import OPTIONS, options_of
from crazy8.rules import Rules

__all__ = ["dumps", "loads"]

FORMAT = "crazy8-record"
VERSION = 2


def dumps(match: Match) -> str:
    """Return the match as JSON text."""
    return json.dumps(to_data(match))


def loads(text: str | bytes) -> Match:
    """Return the match that `text` records, or raise a `ValueError` that says why not."""
    return from_data(read_object(text))


def to_data(match: Match) -> dict[str, object]:
    """Return the record as plain data, in the oldest version that can hold its rules."""
    rules = match.rules
    return {
        "format": FORMAT,
        "version": rules.version,
        "rules": {name: getattr(rules, name) for name in options_of(rules.version)},
        "seed": match.seed,
        "rounds": [" ".join(moves) for moves in match.moves],
    }


def from_data(data: dict[str, Any]) -> Match:
    """Replay a parsed record."""
    check_format(data, FORMAT, VERSION)
    match = _deal(_upgraded(field(data, "rules", dict), data["version"]), field(data, "seed", str))
    rounds = field(data, "rounds", list)
    if not rounds:
        raise FormatError("damaged", "'rounds' must list at least one round")
    for number, moves in enumerate(rounds, start=1):
        if not isinstance(moves, str):
            raise FormatError("damaged", f"round {number} must be text: its moves, with spaces")
        _replay(match, number, moves.split())
    return match


def _upgraded(options: dict[str, Any], version: int) -> dict[str, Any]:
    """Give the options that came after `version` their defaults."""
    # A lost option would quietly replay as another game.
    missing = [name for name in options_of(version) if name not in options]
    if missing:
        raise FormatError("damaged", f"'rules' lacks {', '.join(missing)}")
    return {name: option.default for name, option in OPTIONS.items()} | options


def _deal(options: dict[str, Any], seed: str) -> Match:
    try:
        return Match(Rules.from_options(options), seed)
    except OptionError as error:
        raise FormatError("damaged", str(error)) from None


def _replay(match: Match, number: int, moves: list[str]) -> None:
    place = f"round {number} cannot start"
    try:
        if number > 1:
            match.next_round()
        for count, move in enumerate(moves, start=1):
            place = f"round {number}, move {count}"
            match.play(move)
    except IllegalMoveError as error:
        raise FormatError("damaged", f"{place}: {error}") from None
