"""Playing a position out many times with its hidden cards guessed: the yardsticks of `measure`."""

from crazy8.ai.masks import ALL_CARDS
from tools.train import players, simulator
from tools.train.jit import Array, compiled, roll
from tools.train.players import Minds
from tools.train.table import Table

ROLLOUTS = 1000


@compiled
def guess(table: Table, seat: int, is_textbook: bool) -> None:
    """Deal anew the cards that `seat` cannot see, as far as possible in line with the play."""
    free = ALL_CARDS & ~table.hands[seat] & ~table.pile
    for rival in range(table.players):
        if rival == seat:
            continue
        slots = table.textbook[rival] if is_textbook else table.likely[rival]
        table.hands[rival] = 0
        for slot in range(table.counts[rival]):
            options = slots[slot] & free or table.possible[rival][slot] & free or free
            for _ in range(roll(options.bit_count())):
                options &= options - 1
            card = options & -options
            table.hands[rival] |= card
            free &= ~card
    simulator.shuffle_into_stock(table, free)


@compiled
def monte_carlo_move(table: Table, scratch: Array) -> int:
    """Share `ROLLOUTS` rounds of Normal's play among the moves, and return the one that won most.

    Every move is tried on the same guesses.
    """
    count = players.list_moves(table, False)
    if count == 1:
        return table.moves[0]
    seat = table.turn
    guessed, playing, wins = scratch[0], scratch[1], scratch[2].stock
    wins[:] = 0
    scratch[0] = table
    for _ in range(ROLLOUTS // count):
        guess(guessed, seat, False)
        for place in range(count):
            scratch[1] = guessed
            simulator.play(playing, table.moves[place])
            while not playing.is_over:
                simulator.play(playing, players.normal_move(playing))
            # Twelfths, so that a shared win is a whole number.
            wins[place] += round(12 * simulator.round_share(playing, seat))
    return table.moves[players.best_place(wins, count)]


@compiled
def played_out(table: Table, move: int, minds: Minds, scratch: Array) -> float:
    """Return the mover's share of the round after `move`, with each seat playing as its kind."""
    scratch[0] = table
    playing = scratch[0]
    simulator.play(playing, move)
    while not playing.is_over:
        simulator.play(playing, players.choose(playing, minds))
    return simulator.round_share(playing, table.turn)
