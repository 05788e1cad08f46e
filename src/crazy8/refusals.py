"""Why a move is not among the legal ones. This explains the rules; `round` decides them."""

from crazy8.cards import TWO, Card, cards_named, names_for
from crazy8.errors import IllegalMoveError
from crazy8.moves import CALL, DRAW, Move
from crazy8.view import Phase, View

REASONS = {
    "round-over": "the round is over",
    "not-your-turn": "it is seat {view.turn}'s turn",
    "not-in-hand": "seat {view.seat} does not hold that card",
    "name-a-suit": "a wild card names a suit, as in '{move}:H'",
    "last-card": "a wild card names no suit as a last card",
    "not-wild": "only a wild card names a suit",
    "no-fit": "a card must be wild, or have the rank {view.top.rank} or the suit {view.suit}",
    "wild-on-wild": "a wild card cannot go on one that named a suit",
    "plain-finish": "the last card must be an ordinary one",
    "answer-two": "a penalty of {view.penalty} is owed: play a two, or draw to take it",
    "answer-debt": "a penalty of {view.penalty} is owed: play {replies}, or draw to take it",
    "take-penalty": "a penalty of {view.penalty} is owed: draw to take it",
    "wrong-cancel": "that card cancels only a penalty of its own rank",
    "draw-again": "the drawn card does not fit, so the only move is to draw",
    "only-drawn": "after a draw, only the drawn card can be played",
    "already-drew": "the drawn card fits, so no more can be drawn",
    "must-play": "a card fits, and has to be played",
    "nothing-to-draw": "nothing is left to draw",
    "draw-first": "a player can pass only to keep a drawn card, or with nothing to draw or play",
    "set-rank": "only a card of the rank {view.top.rank} can join the set",
    "set-wild": "a wild card cannot join a set",
    "set-job": "only a card with the same job can cover {view.top}",
    "set-open": "a set is open: add to it, or pass to stop",
    "call-due": "one card is left: call it, or pass and draw {view.rules.call_penalty}",
    "no-call": "these rules have no call",
    "not-last-card": "the call comes after a play that leaves one card",
}


def refusal(view: View, move: Move) -> IllegalMoveError:
    """Return the error for a move that is not in `view.legal_moves`."""
    code = refusal_code(view, move)
    replies = " or ".join(names_for(_replies(view)))
    reason = REASONS[code].format(view=view, move=move, replies=replies)
    return IllegalMoveError(code, f"{move} is not allowed: {reason}")


def refusal_code(view: View, move: Move) -> str:
    """Return the cause of a refusal as a code."""
    if view.progress is None:
        return "round-over" if view.is_over else "not-your-turn"
    if move.card is not None and move.card not in view.hand:
        return "not-in-hand"
    if move is CALL and not view.rules.call_penalty:
        return "no-call"
    phase = view.progress.phase
    if phase in ("drawing", "calling"):
        return "draw-again" if phase == "drawing" else "call-due"
    if move.card is not None:
        return _card_code(view, move.card, phase)
    if phase == "adding":
        return "set-open"
    if move is CALL:
        return "not-last-card"
    if phase == "owing":
        return _debt_code(view)
    return _draw_code(view, phase) if move is DRAW else _pass_code(view)


def _card_code(view: View, card: Card, phase: Phase) -> str:
    is_wild = card in view.wild
    if any(legal.card is card for legal in view.legal_moves):
        if not is_wild:
            return "not-wild"
        return "last-card" if len(view.hand) == 1 else "name-a-suit"
    if phase == "deciding":
        return "only-drawn"
    if phase == "adding":
        return _set_code(view, card)
    if phase == "owing":
        if card in _replies(view):
            return "plain-finish"
        return "wrong-cancel" if view.rules.jobs.get(card) == "cancel" else _debt_code(view)
    if is_wild and view.suit_was_named and not view.rules.wild_on_wild:
        return "wild-on-wild"
    follows = card.suit == view.suit or card.rank == view.top.rank
    return "plain-finish" if is_wild or follows else "no-fit"


def _set_code(view: View, card: Card) -> str:
    if card.rank != view.top.rank:
        return "set-rank"
    if card in view.wild:
        return "set-wild"
    return "plain-finish" if card in view.rules.joiners[view.top] else "set-job"


def _replies(view: View) -> frozenset[Card]:
    """Return the cards that would answer or cancel the debt."""
    rules, rank = view.rules, view.top.rank
    return rules.answers[rank] | rules.cancels[rank] if view.penalty else frozenset()


def _debt_code(view: View) -> str:
    replies = _replies(view)
    if not replies:
        return "take-penalty"
    are_twos = view.top.rank == TWO and replies == set(cards_named(TWO))
    return "answer-two" if are_twos else "answer-debt"


def _draw_code(view: View, phase: Phase) -> str:
    if phase == "deciding":
        return "already-drew"
    if view.rules.must_play and view.legal_moves[0].card is not None:
        return "must-play"
    return "nothing-to-draw"


def _pass_code(view: View) -> str:
    return "draw-first" if DRAW in view.legal_moves else "must-play"
