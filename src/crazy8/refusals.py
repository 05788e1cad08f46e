"""Why a move is not among the legal ones. This explains the rules; `round` decides them."""

from crazy8.cards import EIGHT, Card
from crazy8.errors import IllegalMoveError
from crazy8.moves import DRAW, Move
from crazy8.view import Phase, View

_REASONS = {
    "round-over": "the round is over",
    "not-your-turn": "it is seat {view.turn}'s turn",
    "not-in-hand": "seat {view.seat} does not hold that card",
    "name-a-suit": "an eight names a suit, as in '{move}:H'",
    "last-card": "an eight names no suit as a last card",
    "no-fit": "a card must be an eight, or have the rank {view.top.rank} or the suit {view.suit}",
    "answer-two": "a penalty of {view.penalty} is owed: play a two, or draw to take it",
    "take-penalty": "a penalty of {view.penalty} is owed: draw to take it",
    "draw-again": "the drawn card does not fit, so the only move is to draw",
    "only-drawn": "after a draw, only the drawn card can be played",
    "already-drew": "the drawn card fits, so no more can be drawn",
    "must-play": "a card fits, and has to be played",
    "nothing-to-draw": "nothing is left to draw",
    "draw-first": "a player can pass only to keep a drawn card, or with nothing to draw or play",
}


def refusal(view: View, move: Move) -> IllegalMoveError:
    """Return the error for a move that is not in `view.legal_moves`."""
    code = refusal_code(view, move)
    reason = _REASONS[code].format(view=view, move=move)
    return IllegalMoveError(code, f"{move} is not allowed: {reason}")


def refusal_code(view: View, move: Move) -> str:
    """Return the cause of a refusal as a code."""
    if view.progress is None:
        return "round-over" if view.is_over else "not-your-turn"
    if move.card is not None and move.card not in view.hand:
        return "not-in-hand"
    phase = view.progress.phase
    if phase == "owing":
        return "answer-two" if view.rules.twos == "stack" else "take-penalty"
    if phase == "drawing":
        return "draw-again"
    if move.card is not None:
        return _card_code(view, move.card, phase)
    return _draw_code(view, phase) if move is DRAW else _pass_code(view)


def _card_code(view: View, card: Card, phase: Phase) -> str:
    if card.rank == EIGHT and any(legal.card is card for legal in view.legal_moves):
        return "last-card" if len(view.hand) == 1 else "name-a-suit"
    return "only-drawn" if phase == "deciding" else "no-fit"


def _draw_code(view: View, phase: Phase) -> str:
    if phase == "deciding":
        return "already-drew"
    if view.rules.must_play and view.legal_moves[0].card is not None:
        return "must-play"
    return "nothing-to-draw"


def _pass_code(view: View) -> str:
    return "draw-first" if DRAW in view.legal_moves else "must-play"
