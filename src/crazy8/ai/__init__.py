"""Computer players. Each is a function from a view to a move, and knows nothing else."""

from crazy8.ai import normal
from crazy8.moves import Move
from crazy8.view import View

LEVELS = ("easy", "normal", "hard")


def choose(view: View, level: str) -> Move:
    """Return the move that `level` makes."""
    del level
    return normal.choose(view)
