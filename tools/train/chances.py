"""Learning the coach's estimate: a seat's chance to win the round if it plays on as Hard would.

Seat 0 now and then tries a move at random, so that poor moves get an estimate too.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from crazy8.ai.features import MOVE_SIZE, POSITION_SIZE
from crazy8.ai.masks import STAY
from tools.train import players, simulator
from tools.train.jit import Array, Floats, chance, compiled, roll, seed_dice
from tools.train.league import cool, warm
from tools.train.model import Model
from tools.train.players import Minds, Weights
from tools.train.seatings import mixed_seating
from tools.train.table import Table, make_tables

_TABLES = 16_384
_POSITIONS_PER_STEP = 4096
_ROOM = 2 * _POSITIONS_PER_STEP
_RATE = 3e-3
_TRACE = 0.8
_EXPLORING = 0.25
_WATCHING = 0.2
"""How many of the positions without a choice are learned from."""

_GOES_ON = -1.0
_STRAYS = -2.0


class _Batch(NamedTuple):
    """Estimates to make, in the order of play: one for each position, and one for its move."""

    positions: Floats
    moves: Floats
    owners: Array
    sequels: Floats
    """What came next: the share of the round won, `_GOES_ON`, or a random move (`_STRAYS`)."""


def learn_chances(policy: Weights, seed: int, steps: int) -> Weights:
    """Train the estimate for a finished policy, whose hidden layers it starts from."""
    seed_dice(seed)
    random = Random(seed)
    tables = make_tables([mixed_seating(random) for _ in range(_TABLES)])
    minds = players.make_minds(policy, policy)
    model = Model((policy[0], policy[1], policy[2], np.zeros_like(policy[3])))
    batch = _Batch(
        positions=np.zeros((_ROOM, POSITION_SIZE), np.float32),
        moves=np.zeros((2 * _ROOM, MOVE_SIZE), np.float32),
        owners=np.zeros(2 * _ROOM, np.int64),
        sequels=np.zeros(2 * _ROOM, np.float32),
    )
    for step in range(steps):
        size, rows = _gather(tables, minds, batch)
        scores = model.forward(batch.positions[:size], batch.moves[:rows], batch.owners[:rows])
        estimates = (1 + np.tanh(scores / 2)) / 2
        _turn_into_errors(estimates, batch.sequels)
        model.learn(estimates / rows, _RATE * warm(step) * cool(step, steps) * (1 - step / steps))
    return model.weights


@compiled
def _gather(tables: Array, minds: Minds, batch: _Batch) -> tuple[int, int]:
    size = rows = 0
    while size < _POSITIONS_PER_STEP:
        table = tables[roll(len(tables))]
        simulator.deal(table)
        first_row = rows
        while not table.is_over:
            count = players.list_moves(table, False) if table.turn == 0 else 0
            strays = count > 1 and chance() < _EXPLORING
            move = table.moves[roll(count)] if strays else players.choose(table, minds)
            if count > 1 or chance() < _WATCHING:
                players.write_position(table, 0, batch.positions[size])
                _add_row(table, STAY, batch, rows, size, _STRAYS if strays else _GOES_ON)
                rows += 1
                if count > 1:
                    _add_row(table, move, batch, rows, size, _GOES_ON)
                    rows += 1
                size += 1
            simulator.play(table, move)
        if rows > first_row:
            batch.sequels[rows - 1] = simulator.round_share(table, 0)
        if simulator.add_scores(table):
            simulator.new_match(table)
    return size, rows


@compiled
def _add_row(table: Table, move: int, batch: _Batch, row: int, owner: int, sequel: float) -> None:
    players.write_move(table, 0, move, batch.moves[row])
    batch.owners[row] = owner
    batch.sequels[row] = sequel


@compiled
def _turn_into_errors(estimates: Floats, sequels: Floats) -> None:
    """Subtract from each estimate its TD(lambda) target. A random move cuts the trace."""
    target = 0.0
    for row in range(len(estimates) - 1, -1, -1):
        estimate = estimates[row]
        if sequels[row] == _STRAYS:
            target = estimate
        elif sequels[row] != _GOES_ON:
            target = sequels[row]
        estimates[row] = estimate - target
        target = estimate + _TRACE * (target - estimate)
