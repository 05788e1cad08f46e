"""Learning to play: actor-critic on whole rounds, each used for one step and then dropped."""

import math
from typing import NamedTuple

import numpy as np

from crazy8.ai.candidates import MOST_CANDIDATES
from crazy8.ai.features import MOVE_SIZE, POSITION_SIZE
from crazy8.ai.masks import DRAW, EIGHTS, STAY
from tools.train import players, simulator
from tools.train.jit import Array, Floats, compiled
from tools.train.model import Model, random_weights
from tools.train.players import Minds, Weights
from tools.train.rewards import SECRETS_SIZE, match_chance, stake, write_secrets
from tools.train.table import HARD, HOARDER, Table

DECISIONS_PER_STEP = 4096
_ROOM = DECISIONS_PER_STEP + 4096
"""A step's last round is played out, and no round has this many more decisions."""
_TRACE = 0.7
"""The lambda of generalised advantage estimation."""
LAST = -1


class Batch(NamedTuple):
    """Decisions, in the order they were made. Those of row `n` are `moves[ends[n]:ends[n + 1]]`."""

    positions: Floats
    critic_inputs: Floats
    ends: Array
    chosen: Array
    rewards: Floats
    successors: Array
    """The row of the same seat's next decision, or `LAST`."""
    moves: Floats
    owners: Array
    latest: Array
    """By seat: the row of its latest decision."""
    before: Floats
    """By seat: its chance to win the match before this round."""


def make_batch() -> Batch:
    """Return an empty batch."""
    return Batch(
        positions=np.zeros((_ROOM, POSITION_SIZE), np.float32),
        critic_inputs=np.zeros((_ROOM, MOVE_SIZE + SECRETS_SIZE), np.float32),
        ends=np.zeros(_ROOM + 1, np.int64),
        chosen=np.zeros(_ROOM, np.int64),
        rewards=np.zeros(_ROOM, np.float32),
        successors=np.zeros(_ROOM, np.int64),
        moves=np.zeros((_ROOM * MOST_CANDIDATES, MOVE_SIZE), np.float32),
        owners=np.zeros(_ROOM * MOST_CANDIDATES, np.int64),
        latest=np.zeros(4, np.int64),
        before=np.zeros(4, np.float32),
    )


class Learner:
    """One kind of player, learning at tables whose matches go on from step to step."""

    def __init__(self, kind: int, weights: Weights, random: np.random.Generator) -> None:
        self.kind = kind
        self.actor = Model(weights)
        self._critic = Model(random_weights(random, MOVE_SIZE + SECRETS_SIZE))
        self._next_table = 0

    def step(
        self, tables: Array, minds: Minds, batch: Batch, rate: float, entropy: float, toll: float
    ) -> None:
        """Play some rounds and learn from them. `toll` is the price of a needless draw."""
        size, self._next_table = _gather(tables, self._next_table, minds, self.kind, toll, batch)
        positions = batch.positions[:size]
        values = self._critic.forward(positions, batch.critic_inputs[:size], np.arange(size))
        advantages = np.zeros(size, np.float32)
        _find_advantages(batch, values, advantages)
        self._critic.learn(-advantages / size, rate)

        moves = batch.ends[size]
        scores = self.actor.forward(positions, batch.moves[:moves], batch.owners[:moves])
        _turn_into_slopes(scores, batch, advantages, entropy)
        self.actor.learn(scores / size, rate)


@compiled
def _gather(
    tables: Array, place: int, minds: Minds, kind: int, toll: float, batch: Batch
) -> tuple[int, int]:
    size = 0
    while size < DECISIONS_PER_STEP:
        table = tables[place]
        place = (place + 1) % len(tables)
        simulator.deal(table)
        for seat in range(table.players):
            batch.latest[seat] = LAST
        while not table.is_over:
            if table.kinds[table.turn] != kind:
                simulator.play(table, players.choose(table, minds))
                continue
            count = players.list_moves(table, kind == HARD)
            move = table.moves[0]
            if count > 1:
                move = _decide(table, minds, count, batch, size)
                batch.rewards[size] = -toll if _is_needless_draw(table, move) else 0
                size += 1
            simulator.play(table, move)
        _reward(table, batch)
    return size, place


@compiled
def _decide(table: Table, minds: Minds, count: int, batch: Batch, row: int) -> int:
    """Draw a move from the policy, and record the decision."""
    seat = table.turn
    players.think(table, minds, count)
    for column in range(POSITION_SIZE):
        batch.positions[row, column] = minds.position[column]
    players.write_move(table, seat, STAY, batch.critic_inputs[row])
    write_secrets(table, seat, batch.critic_inputs[row, MOVE_SIZE:])
    start = batch.ends[row]
    for place in range(count):
        batch.owners[start + place] = row
        source, copy = minds.moves[place], batch.moves[start + place]
        for column in range(MOVE_SIZE):
            copy[column] = source[column]
    batch.ends[row + 1] = start + count

    place = players.sampled_place(minds.scores, count)
    batch.chosen[row] = start + place
    batch.successors[row] = LAST
    if batch.latest[seat] != LAST:
        batch.successors[batch.latest[seat]] = row
    batch.latest[seat] = row
    return table.moves[place]


@compiled
def _is_needless_draw(table: Table, move: int) -> bool:
    """Return whether a move holds back a plain card, other than in answer to a hoarder."""
    for seat in range(table.players):
        if seat != table.turn and table.kinds[seat] == HOARDER:
            return False
    return move >= DRAW and simulator.playable(table) & ~EIGHTS != 0


@compiled
def _reward(table: Table, batch: Batch) -> None:
    """Pay each seat's last decision with the change in its chance to win."""
    for seat in range(table.players):
        batch.before[seat] = match_chance(table, seat)
    is_match_over = simulator.add_scores(table)
    for seat in range(table.players):
        if batch.latest[seat] != LAST:
            gain = match_chance(table, seat) - batch.before[seat]
            batch.rewards[batch.latest[seat]] += stake(table) * gain
    if is_match_over:
        simulator.new_match(table)


@compiled
def _find_advantages(batch: Batch, values: Floats, advantages: Floats) -> None:
    for row in range(len(values) - 1, -1, -1):
        advantages[row] = batch.rewards[row] - values[row]
        successor = batch.successors[row]
        if successor != LAST:
            advantages[row] += values[successor] + _TRACE * advantages[successor]


@compiled
def _turn_into_slopes(scores: Floats, batch: Batch, advantages: Floats, bonus: float) -> None:
    """Replace each score by the slope of the policy's loss, with a bonus for entropy."""
    for row in range(len(advantages)):
        own = scores[batch.ends[row] : batch.ends[row + 1]]
        highest = own[players.best_place(own, len(own))]
        total = weighted = 0.0
        for score in own:
            weight = math.exp(score - highest)
            total += weight
            weighted += weight * score
        for place in range(len(own)):
            share = math.exp(own[place] - highest) / total
            taken = batch.ends[row] + place == batch.chosen[row]
            spread = own[place] - weighted / total
            own[place] = advantages[row] * (share - taken) + bonus * share * spread
