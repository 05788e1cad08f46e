"""What the whole table knows, and what each seat's moves suggest about its cards.

Every card in a hand has a slot, oldest first, with three masks of what it can be:

- `possible`: by where the cards were when it was taken. This is certain.
- `likely`: also supposing that its holder draws only when nothing but an eight fits.
- `textbook`: also supposing that its holder plays as Normal does.

A card that contradicts a supposition widens those masks again, and is counted.
"""

from dataclasses import dataclass, field

from crazy8.ai.masks import ALL_CARDS, DEARER_IN_SUIT, EIGHTS, SUIT_SIZE, following

NOBODY = -1
NO_SUIT = -1
_BLUFFS_FORGIVEN = 1


def _by_seat(value: int = 0) -> list[int]:
    return [value] * 4


def _slots() -> list[list[int]]:
    return [[0] * 52 for _ in range(4)]


@dataclass(slots=True, kw_only=True)
class Knowledge:
    """A position in integers. The trainer's simulator keeps the same fields in a NumPy record."""

    players: int
    draw_limit: int
    """0 for none."""
    must_play: int
    twos: int
    """The cards that cause a penalty; `reverses` and `skips` are masks too."""
    reverses: int
    skips: int
    stacks: int
    plays_drawn_two: int
    plays_after_penalty: int
    target: int
    """0 for a single round."""
    collects: int

    refills: int = 0
    """How many more times the pile may become the stock."""
    turn: int = 0
    direction: int = 1
    top: int = 0
    suit: int = 0
    pile: int = 0
    stock_size: int = 0
    penalty: int = 0
    passes: int = 0
    counts: list[int] = field(default_factory=_by_seat)
    totals: list[int] = field(default_factory=_by_seat)

    # Only the seat on turn knows these.
    deciding: int = 0
    chain: int = 0

    stock_may_hold: int = ALL_CARDS
    just_drew: int = NOBODY
    """The seat that, if it plays now, plays a card that it has just drawn."""
    possible: list[list[int]] = field(default_factory=_slots)
    likely: list[list[int]] = field(default_factory=_slots)
    textbook: list[list[int]] = field(default_factory=_slots)
    times_stuck: list[int] = field(default_factory=_by_seat)
    bluffs: list[int] = field(default_factory=_by_seat)
    """Cards played against `likely`."""
    surprises: list[int] = field(default_factory=_by_seat)
    """Cards played against `textbook`."""
    chosen_suit: list[int] = field(default_factory=lambda: _by_seat(NO_SUIT))
    """The suit that a seat last named or switched to, until it plays that suit again."""
    left_suit: list[int] = field(default_factory=lambda: _by_seat(NO_SUIT))


def note_deal(known: Knowledge, pile: int, top: int) -> None:
    """Start a round, once `counts` holds the size of each hand."""
    known.pile = pile
    known.top = top
    known.suit = top // SUIT_SIZE
    known.stock_may_hold = ALL_CARDS & ~pile
    known.stock_size = known.stock_may_hold.bit_count()
    known.just_drew = NOBODY
    for seat in range(known.players):
        known.stock_size -= known.counts[seat]
        known.times_stuck[seat] = known.bluffs[seat] = known.surprises[seat] = 0
        known.chosen_suit[seat] = known.left_suit[seat] = NO_SUIT
        for slot in range(known.counts[seat]):
            _fill_slot(known, seat, slot, known.stock_may_hold)


def note_stuck(known: Knowledge, seat: int, owed: int) -> None:
    """Learn from a seat's drawing, before it takes its cards."""
    if owed:
        _rule_out(known, seat, 0, 0, known.twos * known.stacks)
    else:
        known.times_stuck[seat] += known.just_drew != seat
        _rule_out_fits(known, seat, 0)
    known.just_drew = seat if not owed or known.plays_drawn_two else NOBODY


def note_take(known: Knowledge, seat: int, owed: int) -> None:
    """Add one card from the stock to a hand, after a reshuffle if the stock is empty."""
    if not known.stock_size:
        known.stock_may_hold = known.pile & ~(1 << known.top)
        known.stock_size = known.stock_may_hold.bit_count()
        known.pile = 1 << known.top
        known.refills -= 1
    slot = known.counts[seat]
    known.stock_size -= 1
    known.counts[seat] += 1
    _fill_slot(known, seat, slot, known.stock_may_hold)
    # If the card does fit, it is about to be played, and its slot goes with it.
    if owed:
        _rule_out(known, seat, slot, 0, known.twos * known.plays_drawn_two)
    else:
        _rule_out_fits(known, seat, slot)


def note_kept(known: Knowledge, seat: int) -> None:
    """Learn that a seat kept a drawn card that fits."""
    slot = known.counts[seat] - 1
    fits = following(known.top, known.suit) | EIGHTS
    _fill_slot(known, seat, slot, known.possible[seat][slot] & fits)
    known.surprises[seat] += 1


def note_pass(known: Knowledge, seat: int) -> None:
    """Learn that a seat had nothing to play, with nothing to draw."""
    fits = following(known.top, known.suit) | EIGHTS
    _rule_out(known, seat, 0, fits, fits)
    known.just_drew = NOBODY


def note_play(known: Knowledge, seat: int, card: int, suit: int) -> None:
    """Move a card from a hand to the pile, with `suit` to follow."""
    played = 1 << card
    if known.just_drew == seat:
        known.counts[seat] -= 1
    else:
        _drop_slot(known, seat, _slot_of(known, seat, played))
        passed_over = following(known.top, known.suit) if played & EIGHTS else DEARER_IN_SUIT[card]
        _rule_out(known, seat, 0, 0, passed_over)

    if played & EIGHTS or (suit != known.suit and known.just_drew != seat):
        known.chosen_suit[seat] = suit
        known.left_suit[seat] = known.suit
    elif suit == known.chosen_suit[seat]:
        known.chosen_suit[seat] = NO_SUIT

    known.just_drew = NOBODY
    known.top = card
    known.suit = suit
    known.pile |= played
    known.stock_may_hold &= ~played
    for holder in range(known.players):
        for slot in range(known.counts[holder]):
            known.possible[holder][slot] &= ~played
            known.likely[holder][slot] &= ~played
            known.textbook[holder][slot] &= ~played


def _fill_slot(known: Knowledge, seat: int, slot: int, cards: int) -> None:
    known.possible[seat][slot] = known.likely[seat][slot] = known.textbook[seat][slot] = cards


def _rule_out_fits(known: Knowledge, seat: int, first_slot: int) -> None:
    follows = following(known.top, known.suit)
    if known.must_play:
        _rule_out(known, seat, first_slot, follows | EIGHTS, follows | EIGHTS)
    elif known.bluffs[seat] <= _BLUFFS_FORGIVEN:
        _rule_out(known, seat, first_slot, follows, follows | EIGHTS)


def _rule_out(known: Knowledge, seat: int, first_slot: int, unlikely: int, unusual: int) -> None:
    for slot in range(first_slot, known.counts[seat]):
        known.likely[seat][slot] &= ~unlikely
        known.textbook[seat][slot] &= ~unusual


def _slot_of(known: Knowledge, seat: int, played: int) -> int:
    """Return the oldest slot that admits a card, giving up suppositions until one does."""
    count = known.counts[seat]
    for slot in range(count):
        if known.textbook[seat][slot] & played:
            return slot
    known.surprises[seat] += 1
    for slot in range(count):
        known.textbook[seat][slot] = known.likely[seat][slot]
    for slot in range(count):
        if known.likely[seat][slot] & played:
            return slot
    known.bluffs[seat] += 1
    for slot in range(count):
        _fill_slot(known, seat, slot, known.possible[seat][slot])
    for slot in range(count):
        if known.possible[seat][slot] & played:
            return slot
    return 0


def _drop_slot(known: Knowledge, seat: int, dropped: int) -> None:
    known.counts[seat] -= 1
    for slot in range(dropped, known.counts[seat]):
        known.possible[seat][slot] = known.possible[seat][slot + 1]
        known.likely[seat][slot] = known.likely[seat][slot + 1]
        known.textbook[seat][slot] = known.textbook[seat][slot + 1]
