"""What a move would lead to, as far as its player can tell: the facts that reasons compare."""

from collections import Counter
from functools import cached_property

from crazy8 import events
from crazy8.ai.position import Position
from crazy8.cards import CARDS, Card
from crazy8.moves import Move
from crazy8.rules import MAX_RESHUFFLES

_PROBABLY = 66
"""In percent."""


class Prospect:
    """One move from a position. Counts of a suit leave wild cards out."""

    def __init__(self, position: Position, move: Move) -> None:
        self._position = position
        self.view = view = position.view
        self.move = move
        self.card = move.card
        self.job = view.rules.jobs.get(move.card) if move.card else None
        self.is_wild = move.card in view.wild
        self.points = view.points(move.card) if move.card else 0
        self.top = move.card or view.top
        self.suit = move.named_suit or (move.card.suit if move.card else view.suit)
        self.kept = list(view.hand)
        if move.card:
            self.kept.remove(move.card)

    @cached_property
    def debt(self) -> int:
        """What the next player would owe."""
        view, rules = self.view, self.view.rules
        can_refill = rules.reshuffle and view.reshuffles < MAX_RESHUFFLES
        if not view.progress or not (view.stock_size or can_refill):
            return 0
        if self.card and self.card in rules.draw_counts:
            return (view.penalty or view.progress.chain) + rules.draw_counts[self.card]
        return view.progress.chain if view.progress.phase == "adding" else 0

    @cached_property
    def skipped(self) -> list[int]:
        """The seats that would lose their turn."""
        rules, progress = self.view.rules, self.view.progress
        reverse_skips = self.job == "reverse" and rules.reverse_skips and rules.players == 2
        skips = (progress.skips if progress else 0) + (self.job == "skip" or reverse_skips)
        return self._rivals_in_turn[:skips]

    @cached_property
    def next_seat(self) -> int:
        """Who would be on turn, which may be the same seat again."""
        waiting = self._rivals_in_turn[len(self.skipped) :]
        goes_again = self.job == "again" or (self.view.progress and self.view.progress.again)
        return self.view.seat if goes_again or not waiting else waiting[0]

    @cached_property
    def set_size(self) -> int:
        """The most cards that could leave the hand from this move on, in this turn's set."""
        rules, wild = self.view.rules, self.view.wild
        if self.card is None or self.is_wild:
            return int(self.is_wild)
        joiners = [card for card in self.kept if card in rules.joiners[self.card] - wild]
        jobs = Counter(rules.jobs.get(card) for card in joiners)
        plain, cancels = jobs.pop(None, 0), jobs.pop("cancel", 0)
        # Cards with different jobs cannot cover each other, so only one job's can end the set.
        size = plain + cancels + max(jobs.values(), default=0)
        ends_on_special = size and (jobs or not plain)
        is_barred = rules.plain_finish and size == len(self.kept) and ends_on_special
        return 1 + size - bool(is_barred)

    @cached_property
    def followers(self) -> list[Card]:
        """The cards kept that would fit if the pile came round unchanged, wild ones aside."""
        plain = self._plain(self.kept)
        fit = [card for card in plain if card.suit == self.suit or card.rank == self.top.rank]
        return [] if len(self.kept) == 1 and self.is_stuck_with_specials else fit

    @property
    def is_stuck_with_specials(self) -> bool:
        """Whether no card that is kept may be played as a last one."""
        rules = self.view.rules
        return rules.plain_finish and all(card in rules.jobs for card in self._plain(self.kept))

    def held(self, suit: str) -> int:
        """Return how many cards of a suit would stay in the hand."""
        return sum(card.suit == suit for card in self._plain(self.kept))

    def partner(self, card: Card) -> Card | None:
        """Return a card that would stay in the hand with this one, of its rank in another suit."""
        others = (rest for rest in self._plain(self.kept) if rest != card)
        return next((rest for rest in others if rest.rank == card.rank), None)

    @cached_property
    def unseen_in_suit(self) -> int:
        """How many cards of the suit to follow are in other hands or the stock."""
        return self._position.unseen(self._suit_for(self.view.seat))

    @cached_property
    def unseen_of_rank(self) -> int:
        """How many cards of the top card's rank are in other hands or the stock."""
        return self._position.unseen(card for card in CARDS if card.rank == self.top.rank)

    @cached_property
    def chance_of_void(self) -> int:
        """The chance, in percent, that the next player has none of the suit to follow."""
        if self.next_seat == self.view.seat:
            return 0
        return self._position.lacks(self.next_seat, self._suit_for(self.next_seat))

    @cached_property
    def seems_void(self) -> bool:
        """Whether the next player drew on the suit to follow, and probably still has none."""
        if self.chance_of_void < _PROBABLY:
            return False
        has_drawn = False
        stuck = events.Drew(self.next_seat, count=1, owed=0)
        for event in reversed(self.view.history):
            if isinstance(event, events.Played | events.Dealt):
                if has_drawn and _suit_after(event) == self.suit:
                    return True
                has_drawn = False
            else:
                has_drawn = has_drawn or event == stuck
        return False

    @cached_property
    def chooser(self) -> int | None:
        """A rival who named or switched to the suit to follow, and has not played it since."""
        chosen = self._position.chosen_suit
        return next((seat for seat in self._rivals_in_turn if chosen(seat) == self.suit), None)

    @cached_property
    def _rivals_in_turn(self) -> list[int]:
        view, players = self.view, self.view.rules.players
        direction = -view.direction if self.job == "reverse" else view.direction
        return [(view.seat + place * direction) % players for place in range(1, players)]

    def _plain(self, cards: list[Card]) -> list[Card]:
        wild = self.view.wild
        return [card for card in cards if card not in wild]

    def _suit_for(self, seat: int) -> list[Card]:
        wild = self.view.wild_of(seat)
        return [card for card in CARDS if card.suit == self.suit and card not in wild]


def _suit_after(event: events.Played | events.Dealt) -> str:
    if isinstance(event, events.Dealt):
        return event.pile[-1].suit
    return event.named_suit or event.card.suit
