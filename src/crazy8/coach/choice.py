"""A move set beside the one it is preferred to, with the facts that reasons are made of."""

from crazy8 import events
from crazy8.ai.odds import ONE
from crazy8.ai.position import Position
from crazy8.cards import DECK, EIGHT, SUITS, Card
from crazy8.moves import Move

_NEARLY_OUT = 2
_PROBABLY = 65


def _tame(suit: str) -> list[Card]:
    return [card for card in DECK if card.suit == suit and card.rank != EIGHT]


class Choice:
    """`move` rather than `other`, which is `None` if no other move is legal."""

    def __init__(self, position: Position, move: Move, other: Move | None) -> None:
        self.view = view = position.view
        self.move = move
        self.other = other
        self.other_card = other.card if other else None
        self.kept = [card for card in view.hand if card != move.card]
        self.suit = self.suit_after(move)
        self.changes_suit = other is not None and self.suit_after(other) != self.suit
        """Whether the two moves leave different suits to follow."""
        self.effect = view.rules.effect_of(move.card) if move.card else None
        step = {"reverse": -1, "skip": 2}.get(self.effect or "", 1)
        self.next_seat = (view.seat + step * view.direction) % view.rules.players
        """Who is on turn after the move: with two players and a skip, the same seat."""
        self._known = position.known
        self._position = position

    def suit_after(self, move: Move) -> str:
        """Return the suit to follow after a move."""
        return move.named_suit or (move.card.suit if move.card else self.view.suit)

    def held(self, suit: str) -> int:
        """Return how many cards of a suit the move leaves in the hand, eights aside."""
        return sum(card.suit == suit and card.rank != EIGHT for card in self.kept)

    def unseen_in_suit(self, suit: str) -> int:
        """Return how many cards of a suit are in other hands or the stock, eights aside."""
        return self._position.unseen(_tame(suit))

    def unseen_of_rank(self, rank: str) -> int:
        """Return how many cards of a rank are in other hands or the stock."""
        return self._position.unseen(card for card in DECK if card.rank == rank)

    def partner(self, card: Card) -> Card | None:
        """Return another card of this rank that the move leaves in the hand."""
        return next((rest for rest in self.kept if rest.rank == card.rank and rest != card), None)

    def nearly_out(self) -> int | None:
        """Return the rival with the fewest cards, if those are very few."""
        seat = min(self.rivals(), key=self.view.counts.__getitem__)
        return seat if self.view.counts[seat] <= _NEARLY_OUT else None

    def rivals(self) -> list[int]:
        """Return the other seats, in the order of play."""
        view, players = self.view, self.view.rules.players
        return [(view.seat + place * view.direction) % players for place in range(1, players)]

    def can_be_drawn(self) -> bool:
        """Return whether anything will be left to draw once a card is played."""
        return bool(self.view.stock_size or self._known.refills)

    def seems_void(self, seat: int, suit: str) -> bool:
        """Return whether a rival drew on a suit this round, and probably still has none."""
        if seat == self.view.seat:
            return False
        return self._position.lacks(seat, _tame(suit)) >= _PROBABLY and self._drew_on(seat, suit)

    def chance_stuck(self, move: Move) -> int:
        """Return the chance, out of `ONE`, that the next seat could answer only with an eight."""
        rank, suit = (move.card or self.view.top).rank, self.suit_after(move)
        fits = [card for card in DECK if card.rank == rank != EIGHT] + _tame(suit)
        return ONE * self._position.lacks(self.next_seat, fits) // 100

    def chooser_of(self, suit: str) -> int | None:
        """Return a rival who named or switched to a suit, and has not played it since."""
        chosen = self._known.chosen_suit
        return next((seat for seat in self.rivals() if chosen[seat] == SUITS.index(suit)), None)

    def _drew_on(self, seat: int, suit: str) -> bool:
        current = ""
        for event in self.view.history:
            if isinstance(event, events.Dealt):
                current = event.pile[-1].suit
            elif isinstance(event, events.Played):
                current = event.named_suit or event.card.suit
            elif current == suit and event == events.Drew(seat, count=1, owed=0):
                return True
        return False
