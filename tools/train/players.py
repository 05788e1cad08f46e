"""The simulator's players: Easy, Normal, and those that a network drives."""

import math
from typing import NamedTuple

import numpy as np

from crazy8.ai.candidates import MOST_CANDIDATES, list_plays, may_hold_back
from crazy8.ai.features import MOVE_SIZE, POSITION_SIZE, Features, move_features, position_features
from crazy8.ai.masks import EIGHTS, POINTS, of_suit
from crazy8.ai.network import NARROW, WIDE
from crazy8.ai.odds import ONE
from tools.train.jit import Array, Floats, chance, compiled, roll
from tools.train.simulator import NO_MOVE, other_move, playable
from tools.train.table import EASY, HARD, HOARDER, Table
from tools.train.vectors import multiply_narrow, multiply_wide

Weights = tuple[Floats, Floats, Floats, Floats]


class Minds(NamedTuple):
    """The two networks that may sit at a table, and room for them to think in."""

    hard: Weights
    hoarder: Weights
    position: Floats
    moves: Floats
    scores: Floats
    layers: Floats


def make_minds(hard: Weights, hoarder: Weights) -> Minds:
    """Seat these weights. They are shared, not copied, so training shows at once."""
    shapes = (POSITION_SIZE, (MOST_CANDIDATES, MOVE_SIZE), MOST_CANDIDATES, (3, WIDE))
    return Minds(hard, hoarder, *(np.zeros(shape, np.float32) for shape in shapes))


@compiled
def write(features: Features, row: Array) -> None:
    """Store features as the floats that a network reads."""
    for place, feature in enumerate(features):
        row[place] = feature / ONE


@compiled
def write_position(table: Table, seat: int, row: Array) -> None:
    """Store the features of a seat's position."""
    write(position_features(table, seat, table.hands[seat]), row)


@compiled
def write_move(table: Table, seat: int, move: int, row: Array) -> None:
    """Store the features of a seat's move."""
    write(move_features(table, seat, table.hands[seat], move), row)


@compiled
def list_moves(table: Table, restrained: bool) -> int:
    """Fill `table.moves` with all different legal moves, or Hard's candidates; return how many."""
    hand, cards = table.hands[table.turn], playable(table)
    count = list_plays(hand, cards, table.moves)
    other = other_move(table, cards)
    if other != NO_MOVE and (not restrained or may_hold_back(table, hand, cards)):
        table.moves[count] = other
        count += 1
    return count


@compiled
def easy_move(table: Table) -> int:
    """Return a move as Easy makes them."""
    cards = playable(table)
    if not cards:
        return other_move(table, cards)
    for _ in range(roll(cards.bit_count())):
        cards &= cards - 1
    hand = table.hands[table.turn]
    return table.moves[roll(list_plays(hand, cards & -cards, table.moves))]


@compiled
def normal_move(table: Table) -> int:
    """Return Normal's move."""
    hand, cards = table.hands[table.turn], playable(table)
    best, best_merit = other_move(table, cards), -1
    for place in range(list_plays(hand, cards & ~EIGHTS or cards, table.moves)):
        move = table.moves[place]
        merit = 64 * (hand & of_suit(move % 4)).bit_count() + POINTS[move // 4]
        if merit > best_merit:
            best, best_merit = move, merit
    return best


@compiled
def think(table: Table, minds: Minds, count: int) -> None:
    """Score the moves of the seat on turn, with the network of its kind."""
    weights = minds.hoarder if table.kinds[table.turn] == HOARDER else minds.hard
    think_for(table, table.turn, weights, minds, count)


@compiled
def think_for(table: Table, seat: int, weights: Weights, minds: Minds, count: int) -> None:
    """Score the first `count` of `table.moves`, leaving features and scores in `minds`."""
    shared, wide, narrow = minds.layers[0], minds.layers[1], minds.layers[2]
    write_position(table, seat, minds.position)
    multiply_wide(minds.position, weights[0], shared)
    for place in range(count):
        write_move(table, seat, table.moves[place], minds.moves[place])
        multiply_wide(minds.moves[place], weights[1], wide)
        for unit in range(WIDE):
            wide[unit] = max(wide[unit] + shared[unit], np.float32(0))
        multiply_narrow(wide, weights[2], narrow)
        score = np.float32(0)
        for unit in range(NARROW):
            score += max(narrow[unit], np.float32(0)) * weights[3][unit, 0]
        minds.scores[place] = score


@compiled
def best_place(scores: Floats, count: int) -> int:
    """Return the place of the first highest score."""
    best = 0
    for place in range(1, count):
        if scores[place] > scores[best]:
            best = place
    return best


@compiled
def sampled_place(scores: Floats, count: int) -> int:
    """Return a place drawn by the softmax of the scores."""
    highest = scores[best_place(scores, count)]
    total, chosen = 0.0, 0
    for place in range(count):
        weight = math.exp(scores[place] - highest)
        total += weight
        if chance() * total < weight:
            chosen = place
    return chosen


@compiled
def choose(table: Table, minds: Minds) -> int:
    """Return the move of the seat on turn, by its kind. Monte Carlo has a module of its own."""
    kind = table.kinds[table.turn]
    if kind < HARD:
        return easy_move(table) if kind == EASY else normal_move(table)
    count = list_moves(table, kind == HARD)
    if count == 1:
        return table.moves[0]
    think(table, minds, count)
    return table.moves[best_place(minds.scores, count)]
