"""Computer players. Each is a function from a view to a move, and knows nothing else."""

from crazy8.ai import easy, normal
from crazy8.errors import quote
from crazy8.moves import Move
from crazy8.view import View

__all__ = ["LEVELS", "choose"]

LEVELS = ("easy", "normal", "hard")


def choose(view: View, level: str) -> Move:
    """Return the move that `level` makes: the same for the same view, on every device."""
    check_level(level)
    check_on_turn(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if level == "easy":
        return easy.choose(view)
    if level == "normal":
        return normal.choose(view)
    # Imported here, so that only a game against Hard pays for loading its weights.
    from crazy8.ai import hard

    return hard.choose(view)


def check_level(level: object) -> None:
    """Raise a `ValueError` unless `level` is one of `LEVELS`."""
    if level not in LEVELS:
        raise ValueError(f"{quote(level)} is not a level: choose from {', '.join(LEVELS)}")


def check_on_turn(view: View) -> None:
    """Raise a `ValueError` unless the view's seat has a move to make."""
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as match.view(seat), not {type(view).__name__}")
    if view.is_over:
        raise ValueError("the round is over, so there is no move to choose")
    if view.seat != view.turn:
        raise ValueError(f"seat {view.seat} is not on turn: seat {view.turn} is")
