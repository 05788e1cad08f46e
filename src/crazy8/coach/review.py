"""The chance to win a round, and the moves that clearly lowered it."""

from crazy8 import ai
from crazy8.ai.masks import STAY
from crazy8.ai.network import SCORE_ONE, load
from crazy8.ai.position import Position, code_of
from crazy8.coach.advice import Advice
from crazy8.coach.choice import Choice
from crazy8.coach.reasons import explain
from crazy8.moves import Move
from crazy8.refusals import refusal
from crazy8.view import View

CERTAIN = 1000
CLEAR_GAIN = 100
"""The least gain worth marking, in thousandths: nearly twice the noise that docs/ai.md reports."""
CLEAR_PREFERENCE = 1
"""How much higher Hard's own network must score its move, which also weighs the match."""

_FIXED_ONE = 1 << 64
_HALVINGS = 16


def chance(view: View) -> int:
    """Return the seat's estimated chance to win this round, in thousandths.

    It supposes good play from here on. A shared win is split, and only a certainty is 0 or 1000.
    """
    if view.outcome:
        winners = view.outcome.winners
        return CERTAIN // len(winners) if view.seat in winners else 0
    if any(_goes_out(view, move) for move in view.legal_moves):
        return CERTAIN
    return _thousandths(Position(view).scores(load("chance"), [STAY])[0])


def judge(view: View, played: Move | str) -> Advice | None:
    """Return Hard's move if, by what the seat knew, it was clearly better than `played`."""
    best = ai.choose(view, "hard")
    played = Move(played)
    if played not in view.legal_moves:
        raise refusal(view, played)
    if played == best:
        return None
    position = Position(view)
    codes = (code_of(best), code_of(played))
    better, worse = map(_thousandths, position.scores(load("chance"), codes))
    if _goes_out(view, best):
        gain = CERTAIN - worse
    else:
        gain = better - worse
        liked, disliked = position.scores(load("policy"), codes)
        if gain < CLEAR_GAIN or liked - disliked < CLEAR_PREFERENCE * SCORE_ONE:
            return None
    return Advice(best, explain(Choice(position, best, played)), gain)


def _goes_out(view: View, move: Move) -> bool:
    return move.card is not None and len(view.hand) == 1


def _thousandths(score: int) -> int:
    """Return the logistic of a score, in integers: e**x is close to (1 + x / n)**n."""
    score = max(-8 * SCORE_ONE, min(score, 8 * SCORE_ONE))
    odds = _FIXED_ONE + (score * _FIXED_ONE // SCORE_ONE >> _HALVINGS)
    for _ in range(_HALVINGS):
        odds = odds * odds // _FIXED_ONE
    rounded = (2 * CERTAIN * odds // (odds + _FIXED_ONE) + 1) // 2
    return max(1, min(rounded, CERTAIN - 1))
