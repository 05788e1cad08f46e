"""Sets of cards as 52-bit masks, and moves as small numbers.

A card is its `ordinal`, and a suit its place in `SUITS`. The trainer compiles this module and those
built on it (`knowledge`, `odds`, `features`, `candidates`) with Numba, so they keep to integers.
"""

from crazy8.cards import DECK, EIGHT, RANKS

SUIT_SIZE = len(RANKS)
ALL_CARDS = (1 << len(DECK)) - 1
_CLUBS = (1 << SUIT_SIZE) - 1
_ACES = ALL_CARDS // _CLUBS
EIGHTS = _ACES << RANKS.index(EIGHT)
POINTS = tuple(card.points for card in DECK)
_POINT_BITS = tuple(
    sum(1 << card.ordinal for card in DECK if card.points >> bit & 1)
    for bit in range(max(POINTS).bit_length())
)
DEARER_IN_SUIT = tuple(
    sum(1 << rest.ordinal for rest in DECK if rest.suit == card.suit and rest.points > card.points)
    & ~EIGHTS
    for card in DECK
)

# Playing a card is `4 * card + the suit to follow`; the other moves come after those.
DRAW = 4 * len(DECK)
PASS = DRAW + 1
STAY = DRAW + 2
"""Not a move: it stands for the position as it is."""


def of_suit(suit: int) -> int:
    """Return the cards of a suit, without its eight."""
    return _CLUBS << SUIT_SIZE * suit & ~EIGHTS


def of_rank(card: int) -> int:
    """Return the four cards of a card's rank."""
    return _ACES << card % SUIT_SIZE


def following(top: int, suit: int) -> int:
    """Return the cards that fit, other than eights."""
    return (of_suit(suit) | of_rank(top)) & ~EIGHTS


def sharing_rank(cards: int) -> int:
    """Return every card that has the rank of one of `cards`."""
    halves = cards | cards >> 2 * SUIT_SIZE
    return ((halves | halves >> SUIT_SIZE) & _CLUBS) * _ACES


def linked_to(cards: int) -> int:
    """Return every card but an eight that shares a suit or a rank with one of `cards`."""
    linked = sharing_rank(cards)
    for suit in range(4):
        if cards & of_suit(suit):
            linked |= of_suit(suit)
    return linked & ~EIGHTS


def paired(cards: int) -> int:
    """Return those of `cards`, eights aside, whose rank is among them in another suit too."""
    pairs = 0
    for suit in range(4):
        pairs |= cards & of_suit(suit) & sharing_rank(cards & ~of_suit(suit))
    return pairs


def lowest(cards: int) -> int:
    """Return the first of `cards`."""
    return ((cards & -cards) - 1).bit_count()


def points(cards: int) -> int:
    """Return what `cards` count."""
    total = 0
    for bit, plane in enumerate(_POINT_BITS):
        total += (cards & plane).bit_count() << bit
    return total
