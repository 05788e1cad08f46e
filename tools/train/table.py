"""A table of the simulator: a NumPy record that has every field of `Knowledge`, and the secrets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crazy8.ai.candidates import MOST_CANDIDATES
from crazy8.ai.knowledge import Knowledge
from crazy8.ai.position import before_the_deal
from crazy8.rules import Rules
from tools.train.jit import Array

EASY, NORMAL, MONTE_CARLO, HARD, HOARDER = range(5)
Seating = tuple[Rules, Sequence[int]]
"""The rules, and the kind of player in each seat."""


@dataclass
class Table(Knowledge):
    """The fields of a record, for the type checker: this class is never instantiated."""

    cards_dealt: int
    reshuffles_allowed: int
    kinds: list[int]
    leader: int
    hands: list[int]
    stock: list[int]
    """Its top card is `stock[stock_size - 1]`."""
    drawn: int
    """The cards just drawn that may be played."""
    draws: int
    is_over: int
    turns: int
    moves: list[int]
    """Room to list the moves of one decision."""


_SHAPES = {
    "possible": (4, 52),
    "likely": (4, 52),
    "textbook": (4, 52),
    "stock": (52,),
    "moves": (MOST_CANDIDATES,),
}
RECORD = np.dtype(
    [
        (name, np.int64, _SHAPES.get(name, () if field.type is int else (4,)))
        for name, field in Table.__dataclass_fields__.items()
    ],
    align=True,
)


def make_tables(seatings: Sequence[Seating]) -> Array:
    """Return one table for each seating, with no cards dealt yet."""
    tables = np.zeros(len(seatings), RECORD)
    for table, (rules, kinds) in zip(tables, seatings, strict=True):
        known = before_the_deal(rules)
        for name in Knowledge.__dataclass_fields__:
            table[name] = getattr(known, name)
        table["cards_dealt"] = rules.cards_dealt
        table["reshuffles_allowed"] = known.refills
        table["kinds"][: rules.players] = kinds
    return tables
