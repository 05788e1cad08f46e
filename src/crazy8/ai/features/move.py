"""The features of one move. One that opens a set is described as if the set were played out."""

from crazy8.ai import bags, standings
from crazy8.ai.bags import Bag
from crazy8.ai.features.hand import prospects, shape
from crazy8.ai.features.scales import Features, clip, flag, part, three_rivals
from crazy8.ai.knowledge import NOBODY, WINS, Knowledge
from crazy8.ai.masks import DRAW, PASS, following, of_rank, of_suit, rank_of, suit_of
from crazy8.ai.odds import ONE, chance_of_none
from crazy8.ai.plays import allowed, fitting_on, joining, next_joiner, seat_after, unseen_by

MOVE_SIZE = 93

_NO_REPLY = (0,) * 11


def move_features(known: Knowledge, seat: int, hand: Bag, move: int) -> Features:
    """Describe a move, and the table as it leaves it."""
    kept, top, suit, direction, mover, debt = _aftermath(known, seat, hand, move)
    played = 1 << move // 4 if move < DRAW else 0
    wild = known.wilds[seat]
    named = played & wild if played else known.suit_was_named
    unseen = unseen_by(known, hand)
    spent = bags.without(hand, kept)
    shed = bags.points(spent, ~wild, wild)
    first, before, third = three_rivals(known, seat, direction, mover)
    return (
        ONE * (move == DRAW),
        ONE * (move == PASS and not known.calling),
        8 * known.call_penalty * (move == PASS and known.calling != 0),
        flag(played & wild),
        flag(played & known.draws),
        flag(played & known.cancels),
        ONE * (direction != known.direction and known.players > 2),
        ONE * (mover != seat and mover != (seat + direction) % known.players),
        ONE * (mover == seat),
        flag(debt),
        part(debt, 10),
        ONE * (suit != known.suit),
        min(3 * shed, 2 * ONE),
        min(bags.points(spent, -1, wild), 2 * ONE) * (known.scoring != WINS),
        ONE * max(bags.size(spent) - 1, 0) // 2,
        ONE * (debt > 0 and kept[0] & known.defences[rank_of(top)] != 0),
        *prospects(known, seat, kept, unseen, top, suit, mover == seat),
        *shape(known, seat, kept, unseen, suit, first),
        *_reply(known, seat, first, unseen, (top, suit, named), debt, 0),
        *_reply(known, seat, before, unseen, (top, suit, named), 0, (before - first) * direction),
        *_reply(known, seat, third, unseen, (top, suit, named), 0, (third - first) * direction),
    )


def _aftermath(
    known: Knowledge, seat: int, hand: Bag, move: int
) -> tuple[Bag, int, int, int, int, int]:
    """Return the cards kept, the top card, the suit, the direction, who is next and their debt."""
    top, suit, direction = known.top, known.suit, known.direction
    debt = skipping = again = 0
    if seat == known.turn and (move < DRAW or known.adding or known.calling):
        debt, skipping, again = known.penalty + known.chain, known.skipping, known.again
    while move < DRAW:
        top, suit = move // 4, move % 4
        hand = bags.minus(hand, top)
        debt = debt + known.draw_counts[top] if known.draws >> top & 1 else 0
        skipping += known.skips >> top & 1
        again |= known.agains >> top & 1
        if known.reverses >> top & 1:
            direction = -direction
        joiners = hand[0] & joining(known, seat, top, bags.size(hand))
        if not joiners:
            break
        card = next_joiner(known, seat, hand, joiners)
        move = 4 * card + suit_of(card)
    return hand, top, suit, direction, seat_after(known, seat, direction, skipping, again), debt


def _reply(
    known: Knowledge,
    seat: int,
    rival: int,
    unseen: Bag,
    pile: tuple[int, int, int],
    debt: int,
    wait: int,
) -> Features:
    """Describe what a rival, `wait` seats after the first, can do on this top card and suit."""
    if rival == NOBODY:
        return _NO_REPLY
    top, suit, was_named = pile
    count, tame = known.counts[rival], ~known.wilds[rival]
    slots = known.textbook[rival]
    fits = known.defences[rank_of(top)] if debt else fitting_on(known, rival, top, suit, was_named)
    fits &= allowed(known, rival, count)
    stuck = chance_of_none(slots, count, unseen, fits)
    return (
        ONE // max(count, 1),
        ONE // (1 + wait % known.players) // max(count, 1) if wait else stuck * min(debt, 8) // 4,
        stuck,
        (ONE - stuck) // max(count * count, 1),
        chance_of_none(slots, count, unseen, of_suit(suit) & tame),
        chance_of_none(known.likely[rival], count, unseen, following(top, suit) & tame),
        ONE - chance_of_none(slots, count, unseen, of_rank(top) & tame),
        ONE - chance_of_none(slots, count, unseen, fits & known.draws),
        ONE * (known.chosen_suit[rival] == suit),
        ONE * (known.left_suit[rival] == suit),
        clip(standings.edge(known, seat, rival, ONE // 2)) if known.target > 1 else 0,
    )
