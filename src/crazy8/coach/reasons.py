"""Why a move is good.

A network gives no reasons, so these are facts of the position that favour its move over the
alternative. Each function yields those that hold, most telling first, and the first one is given.
"""

from collections.abc import Iterator

from crazy8.ai.candidates import ORDINARY_HAND
from crazy8.ai.odds import ONE
from crazy8.cards import EIGHT, SUITS, Card
from crazy8.coach.advice import Reason
from crazy8.coach.choice import Choice
from crazy8.moves import DRAW

Reasons = Iterator[Reason]

_CLEARLY_LIKELIER = ONE // 8
_FEW_IN_SUIT = 4


def explain(choice: Choice) -> Reason:
    """Return the best reason for a choice."""
    card = choice.move.card
    if card is None:
        held_back = choice.other_card
        return next(_for_holding(choice, held_back) if held_back else _for_no_choice(choice))
    if not choice.kept:
        return _say("go-out")
    return next(_for_eight(choice, card) if card.rank == EIGHT else _for_card(choice, card))


def _say(code: str, **facts: str | int) -> Reason:
    return Reason(code, {name: str(v) if isinstance(v, str) else v for name, v in facts.items()})


def _for_no_choice(choice: Choice) -> Reasons:
    view = choice.view
    if view.penalty:
        yield _say("take-penalty", count=view.penalty)
    if view.progress and view.progress.phase == "drawing":
        yield _say("draw-again")
    yield _say("must-draw" if choice.move == DRAW else "must-pass")


def _for_holding(choice: Choice, card: Card) -> Reasons:
    view = choice.view
    if view.rules.effect_of(card) == "draw-two":
        yield _say("save-two", card=card)
    if card.rank == EIGHT:
        yield _say("save-eight" if choice.move == DRAW else "keep-drawn-eight")
    if choice.seems_void(choice.next_seat, view.suit):
        yield _say("leave-void", seat=choice.next_seat, suit=view.suit)
    hoarder = max(choice.rivals(), key=view.counts.__getitem__)
    if view.counts[hoarder] > ORDINARY_HAND and view.counts[hoarder] >= len(view.hand):
        yield _say("match-big-hand", seat=hoarder, count=view.counts[hoarder])
    if choice.held(card.suit) == 1:
        yield _say("hold-only-card", card=card, suit=card.suit)
    yield _say("hold-card", card=card, suit=card.suit)


def _for_eight(choice: Choice, card: Card) -> Reasons:
    view, suit = choice.view, choice.suit
    plain = [rest for rest in choice.kept if rest.rank != EIGHT]
    if not plain:
        yield _say("only-eights")
    spends_it = choice.other and not (choice.other_card and choice.other_card.rank == EIGHT)
    threat = choice.nearly_out()
    if spends_it and threat is not None and view.rules.target:
        count = view.counts[threat]
        yield _say("shed-eight", seat=threat, count=count, points=card.points)
    if choice.seems_void(choice.next_seat, suit):
        yield _say("name-void", seat=choice.next_seat, suit=suit)
    if len(choice.kept) == 1 and choice.held(suit):
        yield _say("name-for-last", suit=suit, card=plain[0])
    if choice.held(suit) == max(map(choice.held, SUITS)):
        yield _say("name-longest", suit=suit, count=choice.held(suit))
    if choice.unseen_in_suit(suit) == min(map(choice.unseen_in_suit, SUITS)):
        yield _say("name-scarce", suit=suit, count=choice.unseen_in_suit(suit))
    yield from _for_suit(choice)
    if choice.held(suit):
        yield _say("name-held", suit=suit, count=choice.held(suit))
    yield _say("one-fewer", count=len(choice.kept))


def _for_card(choice: Choice, card: Card) -> Reasons:
    view, other = choice.view, choice.other_card
    yield from _for_effect(choice, card)
    saves_eight = other is not None and other.rank == EIGHT
    if choice.seems_void(choice.next_seat, card.suit) and (choice.changes_suit or saves_eight):
        code = "void-keep-eight" if saves_eight else "void"
        yield _say(code, seat=choice.next_seat, suit=card.suit)
    if saves_eight:
        yield _say("keep-eight")
    threat = choice.nearly_out()
    is_dearer = other is not None and card.points > other.points
    if is_dearer and threat is not None and view.rules.target:
        count = view.counts[threat]
        yield _say("shed-in-time", points=card.points, seat=threat, count=count)
    if choice.changes_suit and choice.held(card.suit) == max(1, *map(choice.held, SUITS)):
        yield _say("long-suit", suit=card.suit, count=choice.held(card.suit))
    yield from _for_suit(choice)
    if other:
        yield from _for_rank(choice, card, other)
    if not any(move.card and move.card != card for move in view.legal_moves):
        yield _say("only-card")
    if choice.held(card.suit):
        yield _say("more-in-suit", suit=card.suit, count=choice.held(card.suit))
    yield _say("one-fewer", count=len(choice.kept))


def _for_effect(choice: Choice, card: Card) -> Reasons:
    view, seat = choice.view, choice.view.next_seat
    count = view.counts[seat]
    if choice.effect == "draw-two" and choice.can_be_drawn():
        owed = view.penalty or (view.progress.chain if view.progress else 0)
        if owed:
            yield _say("stack-two", seat=seat, count=owed + 2)
        yield _say("two", seat=seat, count=count)
    if choice.effect == "skip":
        if choice.next_seat != view.seat:
            yield _say("skip", seat=seat, count=count)
        for rest in choice.kept:
            if rest.suit == card.suit or rest.rank == card.rank:
                yield _say("play-again", nextCard=rest)
    if choice.effect == "reverse" and count < view.counts[choice.next_seat]:
        yield _say("reverse", seat=seat, count=count)


def _for_suit(choice: Choice) -> Reasons:
    if not choice.other or not choice.changes_suit or choice.next_seat == choice.view.seat:
        return
    suit, other_suit = choice.suit, choice.suit_after(choice.other)
    chooser = choice.chooser_of(other_suit)
    if chooser is not None:
        yield _say("avoid-suit", suit=suit, seat=chooser, otherSuit=other_suit)
    unseen = choice.unseen_in_suit(suit)
    if unseen <= _FEW_IN_SUIT and unseen < choice.unseen_in_suit(other_suit):
        yield _say("scarce-suit", suit=suit, count=unseen)
    if choice.chance_stuck(choice.move) >= choice.chance_stuck(choice.other) + _CLEARLY_LIKELIER:
        yield _say("harder-suit", seat=choice.next_seat, suit=suit, otherSuit=other_suit)


def _for_rank(choice: Choice, card: Card, other: Card) -> Reasons:
    effect = choice.view.rules.effect_of(other)
    if effect in ("draw-two", "skip") and effect != choice.effect:
        yield _say("keep-special", otherCard=other)
    partner = choice.partner(other)
    if partner and not choice.partner(card):
        yield _say("keep-pair", otherCard=other, partnerCard=partner)
    if choice.changes_suit and choice.held(other.suit) == 1 and choice.held(card.suit):
        yield _say("keep-suit", otherCard=other, suit=other.suit)
    unseen = choice.unseen_of_rank(card.rank)
    if unseen < choice.unseen_of_rank(other.rank):
        yield _say("safe-rank", rank=card.rank, count=unseen)
    if card.points > other.points:
        yield _say("shed-points", points=card.points, otherCard=other)
