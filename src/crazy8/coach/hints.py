"""Hard's move, with a reason."""

from crazy8 import ai
from crazy8.ai.network import load
from crazy8.ai.position import Position
from crazy8.coach.advice import Hint
from crazy8.coach.choice import Choice
from crazy8.coach.reasons import explain
from crazy8.moves import Move
from crazy8.view import View


def hint(view: View) -> Hint:
    """Return Hard's move, and a fact of the position that favours it over the next best."""
    move = ai.choose(view, "hard")
    position = Position(view)
    return Hint(move, explain(Choice(position, move, _runner_up(position, move))))


def _runner_up(position: Position, move: Move) -> Move | None:
    """Return the move that a player would most likely wonder about."""
    others = [other for other in position.view.legal_moves if other != move]
    if move.named_suit:
        # Whether to spend an eight matters more than which suit to name.
        others = [other for other in others if not other.named_suit] or [
            other for other in others if other.card == move.card
        ]
    plays = [other for other in others if other.card]
    if not move.card:
        # Holding back a plain card is what needs explaining.
        plays = [other for other in plays if not other.named_suit] or plays
    if not plays:
        return others[0] if others else None
    scores = position.scores(load("policy"), plays)
    return plays[scores.index(max(scores))]
