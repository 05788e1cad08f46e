"""One round of play: the only implementation of the rules of a turn."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from crazy8 import events
from crazy8.cards import Card, in_order
from crazy8.deal import Cards, Layout, arrange
from crazy8.errors import quote
from crazy8.fitting import Ways, fitting, ways_to_play
from crazy8.moves import CALL, DRAW, PASS, PLAIN_MOVE, Move
from crazy8.refusals import refusal
from crazy8.rules import MAX_RESHUFFLES, Rules
from crazy8.scoring import Outcome, checked_totals, count_round
from crazy8.shuffle import seed_key, shuffled
from crazy8.view import Phase, Progress, PublicFacts, PublicView, View

_OPEN = Progress("open")
_OWING = Progress("owing")
_OVER = Progress("over")

# These values are frozen and few, and building one costs as much as the rest of a move.
_played = cache(events.Played)
_drew = cache(events.Drew)
_owes = cache(events.Owes)
_progress = cache(Progress)


class Bookmark(NamedTuple):
    """An earlier moment of a round. Its size does not grow with the round's length."""

    position: Round
    move_count: int
    event_count: int


class Round:
    """A round, from the deal to an empty hand or a block. It changes only through `play`.

    Get one from `Match.round` or `Round.from_cards`. It knows every card, so hand a player its
    `view` instead.
    """

    def __init__(
        self,
        rules: Rules,
        layout: Layout,
        *,
        turn: int,
        key: str,
        number: int = 1,
        totals: tuple[int, ...] | None = None,
    ) -> None:
        self.rules = rules
        self.number = number
        self.turn = self._checked_seat(turn, "turn")
        self.dealer = (turn - 1) % rules.players
        self.direction = 1
        self.penalty = 0
        self.totals = totals or (0,) * rules.players
        self.outcome: Outcome | None = None
        self.is_over = False
        self._hands, self._pile, self._stock = layout
        self.suit = self.top.suit
        self.moves: list[Move] = []
        """Every move so far. Unlike `history`, this tells a kept card from a misfit."""
        self.history: list[events.Event] = [events.Dealt(self._counts(), tuple(self._pile))]
        self._key = key
        self._reshuffles = 0
        self._passes = 0
        self._wild = rules.wild_by_seat(self.totals)
        self._fitting = [fitting(wild, rules.wild_on_wild) for wild in self._wild]
        self._top_move = PLAIN_MOVE[self.top]
        # Read on most moves, and quicker to reach here than through the rules.
        self._players, self._jobs = rules.players, rules.jobs
        self._plays_go_on = rules.sets or rules.call_penalty > 0
        self._has_twins = rules.jokers or len(rules.deck) > rules.pack
        self._progress = _OPEN
        self._legal = self._find_legal_moves()

    @classmethod
    def from_cards(
        cls,
        rules: Rules,
        hands: Sequence[Cards],
        pile: Cards,
        stock: Cards = "",
        turn: int = 0,
        *,
        seed: str = "",
        totals: Sequence[int] | None = None,
    ) -> Round:
        """Set up a position. Play is clockwise, the suit is the top card's and nothing is owed.

        `pile` runs from bottom to top and `stock` from the top down. Cards named nowhere lie
        under the stock. `seed` orders any reshuffle, and `totals` give a countdown's levels.
        """
        layout = arrange(rules, hands, pile, stock)
        begun = None if totals is None else checked_totals(rules, totals)
        return cls(rules, layout, turn=turn, key=seed_key(seed), totals=begun)

    @property
    def hands(self) -> list[list[Card]]:
        """A copy of each seat's cards, in the order they came."""
        return [hand.copy() for hand in self._hands]

    @property
    def pile(self) -> list[Card]:
        """A copy of the pile, from bottom to top."""
        return self._pile.copy()

    @property
    def stock(self) -> list[Card]:
        """A copy of the stock, from the top down."""
        return self._stock[::-1]

    @property
    def top(self) -> Card:
        """The top card of the pile."""
        return self._pile[-1]

    @property
    def phase(self) -> Phase:
        """Where the turn stands."""
        return self._progress.phase

    @property
    def points(self) -> tuple[int, ...]:
        """What each hand counts; empty until the round is over."""
        return self.outcome.points if self.outcome else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest count; empty until the round is over."""
        return self.outcome.winners if self.outcome else ()

    def legal_moves(self) -> list[Move]:
        """Return the moves open to the seat on turn: its cards first, then any others."""
        return self._legal.copy()

    def play(self, move: Move | str) -> None:
        """Make a move for the seat on turn, or raise `IllegalMoveError` and change nothing."""
        if not isinstance(move, Move):
            move = Move(move)
        if move not in self._legal:
            raise refusal(self.view(self.turn), move)
        self.moves.append(move)
        if move.card is not None:
            self._play_card(move, move.card)
        elif move is PASS:
            self._pass()
        elif move is CALL:
            self.history.append(events.Called(self.turn))
            self._hand_on(self._progress)
        elif self.penalty:
            self._take_penalty()
        else:
            self._draw_one()
        self._legal = self._find_legal_moves()

    def view(self, seat: int) -> View:
        """Return what `seat` knows."""
        on_turn = self._checked_seat(seat, "seat") == self.turn and not self.is_over
        return View(
            **self._public_facts(),
            seat=seat,
            hand=in_order(self._hands[seat]),
            legal_moves=tuple(sorted(self._legal, key=_move_order)) if on_turn else (),
            progress=self._progress if on_turn else None,
        )

    def public_view(self) -> PublicView:
        """Return what an onlooker knows."""
        return PublicView(**self._public_facts())

    def copy(self) -> Round:
        """Return a round that plays on apart from this one."""
        return self._copy_with(self.moves.copy(), self.history.copy())

    def bookmark(self) -> Bookmark:
        """Mark this moment for `back_at`."""
        return Bookmark(self._copy_with([], []), len(self.moves), len(self.history))

    def back_at(self, bookmark: Bookmark) -> Round:
        """Return this round as it stood at one of its bookmarks, without replaying it."""
        position, move_count, event_count = bookmark
        return position._copy_with(self.moves[:move_count], self.history[:event_count])

    def __str__(self) -> str:
        position = self.public_view().describe(dict(enumerate(map(in_order, self._hands))))
        return f"{position}\nstock: {' '.join(self.stock) or 'empty'}"

    def _copy_with(self, moves: list[Move], history: list[events.Event]) -> Round:
        twin = copy(self)
        twin._hands = self.hands
        twin._pile = self._pile.copy()
        twin._stock = self._stock.copy()
        twin.moves = moves
        twin.history = history
        return twin

    def _find_legal_moves(self) -> list[Move]:
        if self._progress.phase == "open":
            moves = self._moves_of(self._fitting[self.turn][self._top_move])
            if moves and self.rules.must_play:
                return moves
            if self._stock or self._can_reshuffle():
                moves.append(DRAW)
            return moves or [PASS]
        phase = self._progress.phase
        if phase == "deciding":
            moves = self._moves_of(ways_to_play(self._progress.drawn, self._wild[self.turn]))
            return moves if self.rules.must_play else [*moves, PASS]
        if phase == "owing":
            rank = self.top.rank
            return [*self._moves_playing(self.rules.answers[rank] | self.rules.cancels[rank]), DRAW]
        if phase == "adding":
            return [*self._joining_moves(), PASS]
        if phase == "calling":
            return [CALL, PASS]
        return [] if phase == "over" else [DRAW]

    def _moves_playing(self, cards: frozenset[Card]) -> list[Move]:
        return self._moves_of(ways_to_play(cards, self._wild[self.turn]))

    def _moves_of(self, ways: Ways) -> list[Move]:
        hand = self._hands[self.turn]
        if len(hand) == 1:
            return [PLAIN_MOVE[hand[0]]] if hand[0] in ways and self._may_finish(hand[0]) else []
        moves: list[Move] = []
        for card in hand:
            if card in ways:
                moves += ways[card]
        return list(dict.fromkeys(moves)) if self._has_twins else moves

    def _may_finish(self, card: Card) -> bool:
        is_special = card in self._jobs or card in self._wild[self.turn]
        return not (is_special and self.rules.plain_finish)

    def _joining_moves(self) -> list[Move]:
        wild = self._wild[self.turn]
        return [] if self.top in wild else self._moves_playing(self.rules.joiners[self.top] - wild)

    def _play_card(self, move: Move, card: Card) -> None:
        named_suit = move.named_suit
        hand = self._hands[self.turn]
        hand.remove(card)
        self._pile.append(card)
        self.suit = named_suit or card.suit or self.suit
        self._top_move = move
        self.history.append(_played(self.turn, card, named_suit))
        self._passes = 0
        if not hand:
            self._finish()
        elif card in self._jobs or self._plays_go_on:
            self._progress = self._do_job(card)
            if not (self.rules.sets and self._joining_moves()):
                self._end_play()
        else:
            self._end_turn()

    def _do_job(self, card: Card) -> Progress:
        """Return what the play comes to so far. All but a reverse wait for the turn's end."""
        rules, before = self.rules, self._progress
        job = self._jobs.get(card)
        debt = (self.penalty or before.chain) + rules.draw_counts.get(card, 0)
        self.penalty = 0
        if job == "cancel" and debt:
            self.history.append(events.Cancelled(self.turn, debt))
            debt = 0
        elif job == "reverse":
            self.direction = -self.direction
            self.history.append(events.Reversed(self.direction))
        skips = job == "skip" or (job == "reverse" and rules.reverse_skips and rules.players == 2)
        return _progress("adding", 0, (), debt, before.skips + skips, job == "again")

    def _end_play(self) -> None:
        if self.rules.call_penalty and len(self._hands[self.turn]) == 1:
            self._progress = replace(self._progress, phase="calling")
        else:
            self._hand_on(self._progress)

    def _hand_on(self, play: Progress) -> None:
        """End a turn in which cards were played, and let their jobs fall on the next seats."""
        if play.again:
            self.history.append(events.Again(self.turn))
            self._progress = _OPEN
            return
        self._end_turn()
        for _ in range(min(play.skips, self.rules.players - 1)):
            self.history.append(events.Skipped(self.turn))
            self._end_turn()
        if play.chain and self._can_draw():
            self.penalty = play.chain
            self._progress = _OWING
            self.history.append(_owes(self.turn, self.penalty))

    def _draw_one(self) -> None:
        card = self._take_card()
        self.history.append(_drew(self.turn, 1, 0))
        draws = self._progress.draws + 1
        if card in self._fitting[self.turn][self._top_move]:
            self._progress = _progress("deciding", draws, (card,))
        elif self._may_draw_after(draws):
            self._progress = _progress("drawing", draws)
        else:
            self._end_turn()

    def _take_penalty(self) -> None:
        rules, rank, owed = self.rules, self.top.rank, self.penalty
        self.penalty = 0
        taken = self._take_cards(owed)
        drawn = in_order(
            {card for card in taken if card.rank == rank and card in rules.draw_counts}
        )
        if rules.after_penalty == "play":
            self._progress = _OPEN
        elif rules.after_penalty == "drawn-two" and drawn:
            chain = owed if drawn[0] in rules.answers[rank] else 0
            self._progress = Progress("deciding", drawn=drawn, chain=chain)
        else:
            self._end_turn()

    def _pass(self) -> None:
        progress = self._progress
        if progress.phase == "deciding":
            if progress.draws and self._may_draw_after(progress.draws):
                self.history.append(events.Kept(self.turn))
            self._end_turn()
        elif progress.phase == "adding":
            self._end_play()
        elif progress.phase == "calling":
            self.history.append(events.Missed(self.turn))
            self._take_cards(self.rules.call_penalty)
            self._hand_on(progress)
        else:
            self.history.append(events.Passed(self.turn))
            self._passes += 1
            if self._passes == self.rules.players:
                self._finish()
            else:
                self._end_turn()

    def _take_cards(self, owed: int) -> list[Card]:
        taken: list[Card] = []
        while len(taken) < owed and self._can_draw():
            taken.append(self._take_card())
        if taken:
            self.history.append(_drew(self.turn, len(taken), owed))
        return taken

    def _take_card(self) -> Card:
        if not self._stock:
            self._reshuffle()
        card = self._stock.pop()
        self._hands[self.turn].append(card)
        return card

    def _reshuffle(self) -> None:
        self._reshuffles += 1
        label = f"reshuffle{self._reshuffles}"
        self._stock = shuffled(self._pile[:-1], self._key, self.number, label)
        del self._pile[:-1]
        self.history.append(events.Reshuffled(len(self._stock)))

    def _can_draw(self) -> bool:
        return bool(self._stock) or self._can_reshuffle()

    def _can_reshuffle(self) -> bool:
        return self.rules.reshuffle and self._reshuffles < MAX_RESHUFFLES and len(self._pile) > 1

    def _may_draw_after(self, draws: int) -> bool:
        return draws != self.rules.draw_limit and self._can_draw()

    def _end_turn(self) -> None:
        self.turn = (self.turn + self.direction) % self._players
        self._progress = _OPEN

    def _finish(self) -> None:
        self.outcome = count_round(self.rules, self._hands, self.totals)
        self.totals = self.outcome.totals
        self.is_over = True
        self.penalty = 0
        self._progress = _OVER

    def _counts(self) -> tuple[int, ...]:
        return tuple(map(len, self._hands))

    def _public_facts(self) -> PublicFacts:
        return {
            "rules": self.rules,
            "round_number": self.number,
            "dealer": self.dealer,
            "turn": self.turn,
            "direction": self.direction,
            "pile": tuple(self._pile),
            "suit": self.suit,
            "penalty": self.penalty,
            "counts": self._counts(),
            "stock_size": len(self._stock),
            "reshuffles": self._reshuffles,
            "passes": self._passes,
            "totals": self.totals,
            "history": tuple(self.history),
            "outcome": self.outcome,
        }

    def _checked_seat(self, seat: int, name: str) -> int:
        if type(seat) is not int or not 0 <= seat < self.rules.players:
            last = self.rules.players - 1
            raise ValueError(f"{name} must be a seat from 0 to {last}, not {quote(seat)}")
        return seat


def _move_order(move: Move) -> tuple[bool, int]:
    return (False, move.card.ordinal) if move.card else (True, 0)
