"""The chance to win, and the moves that clearly lowered it."""

from crazy8 import ai
from crazy8.ai import estimates
from crazy8.ai.position import Position
from crazy8.coach.advice import Advice
from crazy8.coach.choice import Choice
from crazy8.coach.reasons import explain
from crazy8.moves import Move
from crazy8.refusals import refusal
from crazy8.view import View


def chance(view: View) -> int:
    """Return the seat's estimated chance to win the match or single round, in thousandths."""
    return estimates.chance(view)


def judge(view: View, played: Move | str) -> Advice | None:
    """Return Hard's move if, by what the seat knew, it was clearly better than `played`."""
    ai.check_on_turn(view)
    played = Move(played)
    if played not in view.legal_moves:
        raise refusal(view, played)
    worths = estimates.appraise(view)
    if worths[played].cost < estimates.SLIP:
        return None
    best = next(iter(worths))
    gain = worths[best].chance - worths[played].chance
    return Advice(best, explain(Choice(Position(view), best, played)), gain)
