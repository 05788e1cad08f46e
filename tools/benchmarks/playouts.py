"""Random playouts a second, beside OpenSpiel's: `python -m tools.benchmarks.playouts`.

Each side deals a round and plays it to the end from Python, one `random.choice` for each step.
The two take turns in short batches and are timed in CPU time, so a busy machine slows both alike.
"""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median

import pyspiel

from crazy8 import Match, Rules

RULE_SETS = {
    "Classic, no reshuffle": Rules.preset("classic", reshuffle=False),
    "Family, no reshuffle": Rules.preset("family", reshuffle=False),
    "Classic": Rules.preset("classic"),
    "Family": Rules.preset("family"),
}
"""Without reshuffles the two games are about as long. With them, ours are longer."""

CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
NO_TURN_LIMIT = 1_000_000

Playout = Callable[[random.Random], int]
"""Plays one round, and returns how many moves the players made."""


@dataclass(frozen=True)
class Speed:
    """What one batch did in a second of CPU time."""

    playouts: float
    moves: float


def our_playout(rules: Rules, rng: random.Random) -> int:
    round_ = Match(rules, seed=str(rng.random())).round
    moves = 0
    while not round_.is_over:
        round_.play(rng.choice(round_.legal_moves()))
        moves += 1
    return moves


def their_usual_playout(game: pyspiel.Game, rng: random.Random) -> int:
    """Play as a program for any OpenSpiel game does: by sampling each card from its odds."""
    state = game.new_initial_state()
    moves = 0
    while not state.is_terminal():
        if state.is_chance_node():
            cards, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(cards, odds)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def their_tuned_playout(game: pyspiel.Game, rng: random.Random) -> int:
    """Play with the fewest calls, using the fact that all cards of one deck are equally likely."""
    state = game.new_initial_state()
    moves = 0
    while (player := state.current_player()) != TERMINAL:
        state.apply_action(rng.choice(state.legal_actions()))
        moves += player != CHANCE
    return moves


def their_game(rules: Rules) -> pyspiel.Game:
    """Return OpenSpiel's nearest game, without its default stop after 100 cards."""
    options = {
        "players": rules.players,
        "max_draw_cards": rules.draw_limit,
        "max_turns": NO_TURN_LIMIT,
        "use_special_cards": rules.twos != "plain",
        "reshuffle": rules.reshuffle,
    }
    return pyspiel.load_game("crazy_eights", options)


def time_batch(playout: Playout, size: int, rng: random.Random) -> Speed:
    start = time.process_time()
    moves = sum(playout(rng) for _ in range(size))
    seconds = time.process_time() - start
    return Speed(size / seconds, moves / seconds)


def compare(rules: Rules, batches: int, size: int) -> dict[str, list[Speed]]:
    """Return the speed of each batch, by who played it."""
    rng = random.Random(0)
    game = their_game(rules)
    playouts: dict[str, Playout] = {
        "crazy8": partial(our_playout, rules),
        "OpenSpiel, usual loop": partial(their_usual_playout, game),
        "OpenSpiel, tuned loop": partial(their_tuned_playout, game),
    }
    speeds: dict[str, list[Speed]] = {name: [] for name in playouts}
    for _ in range(batches):
        for name, playout in playouts.items():
            speeds[name].append(time_batch(playout, size, rng))
    return speeds


def figure(unit: str, speeds: list[Speed], our_speeds: list[Speed]) -> str:
    """Show a median speed, and the median ratio of our batch to the batch beside it."""
    rates = [getattr(speed, unit) for speed in speeds]
    ratios = [getattr(ours, unit) / rate for ours, rate in zip(our_speeds, rates, strict=True)]
    return f"{median(rates):>9,.0f} {unit}/s (crazy8 is {median(ratios):.2f}x)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=21, help="batches for each side")
    parser.add_argument("--size", type=int, default=100, help="playouts in a batch")
    arguments = parser.parse_args()
    for name, rules in RULE_SETS.items():
        print(name)
        results = compare(rules, arguments.batches, arguments.size)
        for player, speeds in results.items():
            figures = [figure(unit, speeds, results["crazy8"]) for unit in ("playouts", "moves")]
            print(f"  {player:<22}", *figures)


if __name__ == "__main__":
    main()
