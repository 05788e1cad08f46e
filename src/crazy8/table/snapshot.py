"""What the page shows, as plain data. Cards come from a view, never from the round.

`web/engine/protocol.d.ts` describes the same shapes for the page.
"""

from collections.abc import Iterable
from dataclasses import fields

from crazy8.cards import DECK, Card
from crazy8.events import Event
from crazy8.moves import DRAW, PASS, PLAIN_MOVE, Move
from crazy8.refusals import refusal_code
from crazy8.table.table import Table
from crazy8.view import PublicView, View

Data = dict[str, object]

_PILE_CARDS_SHOWN = 3
# Colours alternate, so that neighbouring suits are told apart at a glance.
_SUIT_ORDER = "CDSH"


def snapshot(table: Table, viewer: int | None) -> Data:
    """Return the table as `viewer`, or with `None` an onlooker, sees it."""
    view = table.view(viewer)
    return {
        **position(view),
        "stage": table.stage(viewer),
        "setup": table.setup.to_data(),
        "viewer": viewer,
        "own": _own_cards(view) if isinstance(view, View) else None,
        "log": describe_events(view.history),
        "canUndo": table.can_undo,
        "assisted": table.assisted,
        "result": _result(table, view),
    }


def position(view: PublicView) -> Data:
    """Return what lies in the open."""
    effects = {card.rank: view.rules.effect_of(card) for card in DECK}
    return {
        "round": view.round_number,
        "dealer": view.dealer,
        "turn": view.turn,
        "direction": view.direction,
        "pile": view.pile[-_PILE_CARDS_SHOWN:],
        "suit": view.suit,
        "penalty": view.penalty,
        "counts": view.counts,
        "stock": view.stock_size,
        "totals": view.totals,
        "effects": {rank: effect for rank, effect in effects.items() if effect},
    }


def describe_events(events: Iterable[Event]) -> list[Data]:
    """Return each event's fields, with its class's name as `type`."""
    return [
        {"type": type(event).__name__.lower()}
        | {field.name: getattr(event, field.name) for field in fields(event)}
        for event in events
    ]


def as_held(cards: Iterable[Card]) -> list[Card]:
    """Sort cards as a person holds them: by suit, then by rank."""
    return sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), card.ordinal))


def _own_cards(view: View) -> Data:
    return {
        "phase": view.progress.phase if view.progress else None,
        "hand": [_held_card(view, card) for card in as_held(view.hand)],
        "drawRefusal": _refusal(view, DRAW),
        "passRefusal": _refusal(view, PASS),
    }


def _held_card(view: View, card: Card) -> Data:
    moves = [move for move in view.legal_moves if move.card is card]
    refusal = None if moves else refusal_code(view, PLAIN_MOVE[card])
    return {"card": card, "moves": moves, "refusal": refusal}


def _refusal(view: View, move: Move) -> str | None:
    return None if move in view.legal_moves else refusal_code(view, move)


def _result(table: Table, view: PublicView) -> Data | None:
    outcome = view.outcome
    if outcome is None:
        return None
    return {
        "hands": [as_held(hand) for hand in outcome.hands],
        "points": outcome.points,
        "roundWinners": outcome.winners,
        "blocked": outcome.is_blocked,
        "scores": outcome.scores,
        "sheet": table.match.score_sheet,
        "matchWinners": table.match.winners,
    }
