"""A view, turned into the integers that the networks work on."""

from collections.abc import Iterable

from crazy8 import events, moves
from crazy8.ai import knowledge, masks
from crazy8.ai.candidates import MOST_CANDIDATES, list_plays, may_hold_back
from crazy8.ai.features import move_features, position_features
from crazy8.ai.knowledge import Knowledge
from crazy8.ai.network import Network
from crazy8.cards import DECK, SUITS, Card
from crazy8.moves import Move
from crazy8.rules import MAX_RESHUFFLES, Rules
from crazy8.view import View


class Position:
    """One seat's view of a round that is not over."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.known = _replay(view)
        self.hand = mask_of(view.hand)

    def candidates(self) -> list[Move]:
        """Return the legal moves that Hard would weigh."""
        legal = {code_of(move): move for move in self.view.legal_moves}
        playable = mask_of({move.card for move in legal.values() if move.card})
        codes = [0] * MOST_CANDIDATES
        del codes[list_plays(self.hand, playable, codes) :]
        if may_hold_back(self.known, self.hand, playable):
            codes += [code for code in legal if code >= masks.DRAW]
        return [legal[code] for code in codes]

    def scores(self, network: Network, codes: Iterable[int]) -> list[int]:
        """Return the network's score for each move."""
        known, seat, hand = self.known, self.view.seat, self.hand
        return network.scores(
            position_features(known, seat, hand),
            [move_features(known, seat, hand, code) for code in codes],
        )


def mask_of(cards: Iterable[Card]) -> int:
    """Return different cards as a mask."""
    return sum(1 << card.ordinal for card in cards)


def code_of(move: Move) -> int:
    """Return a move as a number."""
    if move.card is None:
        return masks.DRAW if move == moves.DRAW else masks.PASS
    return 4 * move.card.ordinal + SUITS.index(move.named_suit or move.card.suit)


def before_the_deal(rules: Rules) -> Knowledge:
    """Return what is known from the rules alone. An option that has no effect is left out."""
    has_twos = rules.twos != "plain"
    return Knowledge(
        players=rules.players,
        draw_limit=rules.draw_limit or 0,
        must_play=rules.must_play,
        twos=mask_of(card for card in DECK if rules.effect_of(card) == "draw-two"),
        reverses=mask_of(card for card in DECK if card.rank == rules.reverse),
        skips=mask_of(card for card in DECK if card.rank == rules.skip),
        stacks=rules.twos == "stack",
        plays_drawn_two=has_twos and rules.after_penalty == "drawn-two",
        plays_after_penalty=has_twos and rules.after_penalty == "play",
        target=rules.target or 0,
        collects=rules.target is not None and rules.scoring == "collect",
        refills=MAX_RESHUFFLES if rules.reshuffle else 0,
    )


def _replay(view: View) -> Knowledge:
    known = before_the_deal(view.rules)
    for event in view.history:
        _note(known, event)
    known.turn = view.turn
    known.direction = view.direction
    known.penalty = view.penalty
    known.passes = view.passes
    known.totals = list(view.totals)
    if view.progress:
        known.deciding = view.progress.phase == "deciding"
        known.chain = view.progress.chain
    return known


def _note(known: Knowledge, event: events.Event) -> None:
    if isinstance(event, events.Played):
        suit = SUITS.index(event.named_suit or event.card.suit)
        knowledge.note_play(known, event.seat, event.card.ordinal, suit)
    elif isinstance(event, events.Drew):
        knowledge.note_stuck(known, event.seat, event.owed)
        for _ in range(event.count):
            knowledge.note_take(known, event.seat, event.owed)
    elif isinstance(event, events.Kept):
        knowledge.note_kept(known, event.seat)
    elif isinstance(event, events.Passed):
        knowledge.note_pass(known, event.seat)
    elif isinstance(event, events.Dealt):
        known.counts = list(event.counts)
        knowledge.note_deal(known, mask_of(event.pile), event.pile[-1].ordinal)
