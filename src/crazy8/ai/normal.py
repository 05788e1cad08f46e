"""Normal: the textbook player."""

from crazy8.cards import EIGHT, SUITS
from crazy8.moves import Move
from crazy8.view import View


def choose(view: View) -> Move:
    """Play from the longest suit, high points first; keep an eight until nothing else fits."""
    length = dict.fromkeys(SUITS, 0)
    for card in view.hand:
        if card.rank != EIGHT:
            length[card.suit] += 1

    def preference(move: Move) -> tuple[int, int, int]:
        if move.card is None:
            return (0, 0, 0)
        if move.card.rank == EIGHT:
            return (1, length[move.named_suit or move.card.suit], 0)
        return (2, length[move.card.suit], move.card.points)

    return max(view.legal_moves, key=preference)
