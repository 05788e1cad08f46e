"""Which cards a seat could play, whether or not it holds them, and where a play would lead."""

from crazy8.ai import bags
from crazy8.ai.bags import Bag
from crazy8.ai.knowledge import Knowledge
from crazy8.ai.masks import PLAYABLE, following, lowest, of_suit, rank_of, suit_of


def specials(known: Knowledge, seat: int) -> int:
    """Return the cards that are wild for a seat, or have a job."""
    jobs = known.skips | known.reverses | known.agains | known.cancels | known.draws
    return jobs | known.wilds[seat]


def repeats(known: Knowledge) -> int:
    """Return the cards after which their player goes again."""
    return known.agains | known.skips if known.players == 2 else known.agains


def allowed(known: Knowledge, seat: int, held: int) -> int:
    """Return the cards that may leave a hand of this size."""
    return ~specials(known, seat) if known.plain_finish and held == 1 else -1


def fitting_on(known: Knowledge, seat: int, top: int, suit: int, was_named: int) -> int:
    """Return the cards that fit for a seat on this top card."""
    if was_named and not known.wild_on_wild:
        return following(top, suit) & ~known.wilds[seat]
    return following(top, suit) | known.wilds[seat]


def fitting(known: Knowledge, seat: int) -> int:
    """Return the cards with which a seat could open its play now."""
    if known.penalty:
        cards = known.defences[rank_of(known.top)]
    else:
        cards = fitting_on(known, seat, known.top, known.suit, known.suit_was_named)
    return cards & allowed(known, seat, known.counts[seat])


def joining(known: Knowledge, seat: int, card: int, held: int) -> int:
    """Return the cards that a seat which holds this many could add to `card` in a set."""
    if 1 << card & known.wilds[seat]:
        return 0
    return known.joiners[card] & ~known.wilds[seat] & allowed(known, seat, held)


def next_joiner(known: Knowledge, seat: int, hand: Bag, joiners: int) -> int:
    """Return the card to add next, so that a set takes in all it can and ends on a long suit."""
    best, best_merit = 0, -1
    rest = joiners & PLAYABLE
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        length = bags.count(hand, of_suit(suit_of(card)) & ~known.wilds[seat])
        merit = 64 * (known.joiners[card] & joiners).bit_count() - length
        if merit > best_merit:
            best, best_merit = card, merit
    return best


def seat_after(known: Knowledge, seat: int, direction: int, skipping: int, again: int) -> int:
    """Return who is on turn after a seat's play."""
    if again:
        return seat
    return (seat + direction * (1 + min(skipping, known.players - 1))) % known.players


def can_draw(known: Knowledge) -> bool:
    """Return whether anything is left to draw."""
    return known.stock_size > 0 or (known.refills > 0 and known.pile_size > 1)


def unseen_by(known: Knowledge, hand: Bag) -> Bag:
    """Return the cards in the stock and the other hands."""
    return bags.without((known.off_pile, known.off_pile_twice), hand)
