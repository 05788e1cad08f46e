"""Moves and their notation."""

from __future__ import annotations

from typing import final

from crazy8.cards import DECK, EIGHT, SUITS, Card, Notation, normalise
from crazy8.errors import IllegalMoveError, quote


@final
class Move(Notation):
    """A move: `Move("3H")`, `Move("8S:H")`, `Move("draw")` or `Move("pass")`."""

    __slots__ = ("card", "named_suit")

    card: Card | None
    """The card played; `None` for a draw or a pass."""
    named_suit: str | None
    """The suit named with an eight."""

    def __new__(cls, text: str) -> Move:
        move = _BY_TEXT.get(normalise(text)) if isinstance(text, str) else None
        if move is None:
            raise IllegalMoveError(
                "malformed",
                f"{quote(text)} is not a move: write a card ('3H'), "
                "an eight with its named suit ('8S:H'), 'draw' or 'pass'",
            )
        return move


def _make_move(text: str, card: Card | None = None, named_suit: str | None = None) -> Move:
    move = str.__new__(Move, text)
    object.__setattr__(move, "card", card)
    object.__setattr__(move, "named_suit", named_suit)
    _BY_TEXT[text.upper()] = move
    return move


def _ways_to_play(card: Card) -> tuple[Move, ...]:
    if card.rank != EIGHT:
        return (PLAIN_MOVE[card],)
    return tuple(_make_move(f"{card}:{suit}", card, suit) for suit in SUITS)


_BY_TEXT: dict[str, Move] = {}

DRAW = _make_move("draw")
PASS = _make_move("pass")
PLAIN_MOVE = {card: _make_move(card, card) for card in DECK}
"""The move that plays a card and names no suit, as any last card is played."""
MOVES_OF = {card: _ways_to_play(card) for card in DECK}
"""The moves that play a card that is not the last: four for an eight, else one."""
LAST_MOVES_OF: dict[Card, tuple[Move, ...]] = {card: (PLAIN_MOVE[card],) for card in DECK}
"""The moves that play a last card: always one."""
