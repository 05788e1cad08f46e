"""The rules again, compiled for speed. A test holds this to the engine move by move."""

from crazy8.ai import knowledge
from crazy8.ai.masks import ALL_CARDS, DRAW, EIGHTS, PASS, following, lowest, points
from tools.train.jit import compiled, roll
from tools.train.table import Table

NO_MOVE = -1


@compiled
def shuffle_into_stock(table: Table, cards: int) -> None:
    """Lay `cards` in the stock in a random order."""
    for size in range(cards.bit_count()):
        place = roll(size + 1)
        table.stock[size] = table.stock[place]
        table.stock[place] = lowest(cards)
        cards &= cards - 1


@compiled
def deal(table: Table) -> None:
    """Deal the next round."""
    shuffle_into_stock(table, ALL_CARDS)
    left = 52
    for seat in range(table.players):
        table.hands[seat] = 0
        for _ in range(table.cards_dealt):
            left -= 1
            table.hands[seat] |= 1 << table.stock[left]
    while 1 << table.stock[left - 1] & EIGHTS:
        place = roll(left)
        table.stock[place], table.stock[left - 1] = table.stock[left - 1], table.stock[place]
    table.leader = (table.leader + 1) % table.players
    begin(table, table.stock[left - 1])


@compiled
def begin(table: Table, top: int) -> None:
    """Start a round whose hands and stock are laid out."""
    for seat in range(table.players):
        table.counts[seat] = table.hands[seat].bit_count()
    knowledge.note_deal(table, 1 << top, top)
    table.turn = table.leader
    table.direction = 1
    table.refills = table.reshuffles_allowed
    table.penalty = table.passes = table.is_over = table.turns = 0
    table.deciding = table.draws = table.drawn = table.chain = 0


@compiled
def playable(table: Table) -> int:
    """Return the cards that the seat on turn may play."""
    if table.draws or table.deciding:
        return table.drawn
    hand = table.hands[table.turn]
    if table.penalty:
        return hand & table.twos * table.stacks
    return hand & (following(table.top, table.suit) | EIGHTS)


@compiled
def other_move(table: Table, cards: int) -> int:
    """Return `DRAW`, `PASS` or `NO_MOVE`: what is legal besides playing one of `cards`."""
    if table.penalty:
        return DRAW
    if cards and table.must_play:
        return NO_MOVE
    if table.deciding:
        return PASS
    if _can_draw(table):
        return DRAW
    return NO_MOVE if cards else PASS


@compiled
def play(table: Table, move: int) -> None:
    """Make a legal move."""
    if move < DRAW:
        _play_card(table, move // 4, move % 4)
    elif move == PASS:
        _pass(table)
    elif table.penalty:
        _take_penalty(table)
    else:
        _draw_one(table)


@compiled
def round_share(table: Table, seat: int) -> float:
    """Return a seat's share of the win of a finished round."""
    own = points(table.hands[seat])
    equals = 0
    for rival in range(table.players):
        count = points(table.hands[rival])
        if count < own:
            return 0.0
        equals += count == own
    return 1 / equals


@compiled
def add_scores(table: Table) -> bool:
    """Add a finished round to the totals, and return whether that ends the match."""
    prize = 0
    for seat in range(table.players):
        if not round_share(table, seat):
            prize += points(table.hands[seat])
    highest = 0
    for seat in range(table.players):
        if not table.collects:
            table.totals[seat] += points(table.hands[seat])
        elif round_share(table, seat):
            table.totals[seat] += prize
        highest = max(highest, table.totals[seat])
    return highest >= table.target


@compiled
def match_share(table: Table, seat: int) -> float:
    """Return a seat's share of the win of a finished match."""
    equals = 0
    for rival in range(table.players):
        lead = table.totals[seat] - table.totals[rival]
        if (lead < 0) if table.collects else (lead > 0):
            return 0.0
        equals += lead == 0
    return 1 / equals


@compiled
def new_match(table: Table) -> None:
    """Clear the totals, and draw for the lead."""
    table.leader = roll(table.players)
    for seat in range(table.players):
        table.totals[seat] = 0


@compiled
def _play_card(table: Table, card: int, suit: int) -> None:
    played = 1 << card
    table.hands[table.turn] &= ~played
    knowledge.note_play(table, table.turn, card, suit)
    owed_before = table.penalty + table.chain
    table.penalty = table.passes = 0
    if not table.hands[table.turn]:
        table.is_over = 1
        table.turns += 1
        return
    if played & table.reverses:
        table.direction = -table.direction
    _end_turn(table)
    if played & table.skips:
        table.turn = (table.turn + table.direction) % table.players
    elif played & table.twos and _can_draw(table):
        table.penalty = owed_before + 2


@compiled
def _draw_one(table: Table) -> None:
    table.drawn = _take(table, 1) & (following(table.top, table.suit) | EIGHTS)
    table.draws += 1
    if table.drawn:
        table.deciding = 1
    elif not _may_draw_again(table):
        _end_turn(table)


@compiled
def _take_penalty(table: Table) -> None:
    owed = table.penalty
    twos = _take(table, owed) & table.twos
    table.penalty = 0
    if table.plays_drawn_two and twos:
        table.deciding = 1
        table.drawn = twos
        table.chain = owed * table.stacks
    elif not table.plays_after_penalty:
        _end_turn(table)


@compiled
def _pass(table: Table) -> None:
    if not table.deciding:
        knowledge.note_pass(table, table.turn)
        table.passes += 1
        table.is_over = table.passes == table.players
    elif table.draws and _may_draw_again(table):
        knowledge.note_kept(table, table.turn)
    _end_turn(table)


@compiled
def _take(table: Table, wanted: int) -> int:
    knowledge.note_stuck(table, table.turn, table.penalty)
    cards = 0
    while cards.bit_count() < wanted and _can_draw(table):
        if not table.stock_size:
            shuffle_into_stock(table, table.pile & ~(1 << table.top))
        knowledge.note_take(table, table.turn, table.penalty)
        cards |= 1 << table.stock[table.stock_size]
    table.hands[table.turn] |= cards
    return cards


@compiled
def _can_draw(table: Table) -> bool:
    return table.stock_size > 0 or (table.refills > 0 and table.pile.bit_count() > 1)


@compiled
def _may_draw_again(table: Table) -> bool:
    return table.draws != table.draw_limit and _can_draw(table)


@compiled
def _end_turn(table: Table) -> None:
    table.turn = (table.turn + table.direction) % table.players
    table.turns += 1
    table.deciding = table.draws = table.drawn = table.chain = 0
