"""Hard: the textbook player, with an eye on the next hand."""

from crazy8.ai import normal
from crazy8.cards import EIGHT
from crazy8.moves import DRAW, PASS, Move
from crazy8.view import View

_SAFE_COUNT = 3


def choose(view: View) -> Move:
    """Play as Normal does, but draw rather than spend an eight while nobody is nearly out."""
    move = normal.choose(view)
    if move.card and move.card.rank == EIGHT and min(view.counts) >= _SAFE_COUNT:
        for waiting in (DRAW, PASS):
            if waiting in view.legal_moves:
                return waiting
    return move
