"""Games in the simulator, for measuring. Seat 0 is the one measured; the lead is drawn by lot."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from crazy8.ai.masks import DRAW, EIGHTS
from crazy8.arena.results import rate_with_interval
from tools.train import players, simulator
from tools.train.jit import Array, compiled
from tools.train.players import Minds
from tools.train.rollouts import monte_carlo_move
from tools.train.table import MONTE_CARLO, RECORD, Seating, make_tables


class Games(NamedTuple):
    """By game: seat 0's share of the win, and the turns and needless draws of the first round."""

    shares: Array
    turns: Array
    holds: Array

    def won(self) -> str:
        """Return the percentage won, with half the width of its 95% interval."""
        rate, low, high = rate_with_interval(self.shares.tolist())
        return f"{100 * rate:.1f} ±{50 * (high - low):.1f}"


def play_games(seatings: Sequence[Seating], minds: Minds, count: int) -> Games:
    """Play `count` matches or single rounds, taking the seatings in turn."""
    games = Games(np.zeros(count), np.zeros(count), np.zeros(count))
    _play(make_tables(seatings), minds, np.zeros(3, RECORD), games)
    return games


@compiled
def _play(tables: Array, minds: Minds, scratch: Array, games: Games) -> None:
    for game in range(len(games.shares)):
        table = tables[game % len(tables)]
        simulator.new_match(table)
        is_over = False
        while not is_over:
            simulator.deal(table)
            holds = 0
            while not table.is_over:
                if table.kinds[table.turn] == MONTE_CARLO:
                    move = monte_carlo_move(table, scratch)
                else:
                    move = players.choose(table, minds)
                if table.turn == 0 and move >= DRAW and simulator.playable(table) & ~EIGHTS:
                    holds += 1
                simulator.play(table, move)
            if not games.turns[game]:
                games.turns[game] = table.turns
                games.holds[game] = holds
            is_over = simulator.add_scores(table)
        games.shares[game] = simulator.match_share(table, 0)
