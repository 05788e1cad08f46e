"""Hints and review. Like a computer player, the coach sees one seat's view and nothing else."""

from crazy8 import ai
from crazy8.coach.advice import Advice, Hint, Reason
from crazy8.moves import Move
from crazy8.view import View

__all__ = ["Advice", "Hint", "Reason", "chance", "hint", "judge"]


def hint(view: View) -> Hint:
    """Return Hard's move, with a reason."""
    move = ai.choose(view, "hard")
    if move.card is None:
        return Hint(move, Reason("wait", {}))
    return Hint(move, Reason("shed-points", {"card": move.card, "points": move.card.points}))


def chance(view: View) -> int:
    """Return the seat's estimated chance to win this round, in thousandths."""
    if view.outcome:
        winners = view.outcome.winners
        return 1000 // len(winners) if view.seat in winners else 0
    shares = [1_000_000 // (count + 1) ** 2 for count in view.counts]
    return 1000 * shares[view.seat] // sum(shares)


def judge(view: View, played: Move | str) -> Advice | None:
    """Return a move that was clearly better than `played`, by what the seat knew, or `None`."""
    best = hint(view)
    if len(view.hand) == 1 and best.move.card and Move(played) != best.move:
        return Advice(best.move, best.reason, 1000 - chance(view))
    return None
