"""How far the coach's numbers can be trusted."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from crazy8.ai.masks import STAY
from crazy8.coach.review import CLEAR_GAIN, CLEAR_PREFERENCE
from crazy8.rules import PRESETS, RANGES, Rules
from tools.train import players, simulator
from tools.train.jit import Array, chance, compiled, roll
from tools.train.players import Minds, Weights
from tools.train.rollouts import guess, played_out
from tools.train.table import EASY, HARD, NORMAL, RECORD, Table, make_tables

_POSITIONS = 200_000
_DECISIONS = 4000
_GUESSES = 200
_SAMPLING = 0.02
"""So few positions of a round are taken that they are nearly independent."""


def _tables(kinds: tuple[int, ...], rivals: tuple[int, ...]) -> Array:
    """Return every preset at every size, with seat 0 of one of `kinds`."""
    random = Random(0)
    return make_tables(
        [
            (Rules.preset(name, players=count), [kind, *random.choices(rivals, k=count - 1)])
            for name in PRESETS
            for count in RANGES["players"]
            for kind in kinds * 20
        ]
    )


def chances(minds: Minds, estimator: Weights) -> None:
    """Compare the estimated chance with the rounds then won, in ten bands."""
    coach = players.make_minds(estimator, estimator)
    for name, kind, rival in (
        ("Hard v Normal", HARD, NORMAL),
        ("Hard v Hard", HARD, HARD),
        ("Normal v Normal", NORMAL, NORMAL),
        ("Normal v Hard", NORMAL, HARD),
    ):
        samples = np.zeros((_POSITIONS, 2))
        _sample_chances(_tables((kind,), (rival,)), minds, coach, samples)
        estimates, won = samples.T
        bands = np.minimum(10 * estimates, 9).astype(int)
        sizes = np.bincount(bands)
        said, seen = (100 * np.bincount(bands, values) / sizes for values in (estimates, won))
        print(f"{name}: mean gap {np.average(abs(said - seen), weights=sizes):.1f} points")
        print("  said", *(f"{value:5.1f}" for value in said))
        print("  won ", *(f"{value:5.1f}" for value in seen))


def gains(minds: Minds, estimator: Weights) -> None:
    """Compare the gain claimed for Hard's move over Easy's or Normal's with playing both out."""
    coach = players.make_minds(estimator, estimator)
    samples = np.zeros((_DECISIONS, 4))
    _sample_gains(_tables((EASY, NORMAL), (NORMAL,)), minds, coach, np.zeros(2, RECORD), samples)
    claimed, found, variance = 100 * samples[:, 0], 100 * samples[:, 1], 100**2 * samples[:, 2]
    preference = samples[:, 3]

    def report(name: str, chosen: Array) -> None:
        noise = math.sqrt(max(0.0, float(np.mean(((claimed - found) ** 2 - variance)[chosen]))))
        print(
            f"{name}: {chosen.sum()} decisions, claimed {claimed[chosen].mean():.1f},"
            f" found {found[chosen].mean():.1f}, noise {noise:.1f} points,"
            f" better in the play-outs {np.mean(found[chosen] > 0):.1%}"
        )

    report("all", np.isfinite(claimed))
    for low, high in pairwise((-100, 0, 2, 4, 6, 10, 100)):
        report(f"claimed {low} to {high}", (low <= claimed) & (claimed < high))
    report("marked", (10 * claimed >= CLEAR_GAIN) & (preference >= CLEAR_PREFERENCE))


@compiled
def _score(table: Table, move: int, minds: Minds) -> float:
    table.moves[0] = move
    players.think_for(table, 0, minds.hard, minds, 1)
    return float(minds.scores[0])


@compiled
def _estimate(table: Table, move: int, coach: Minds) -> float:
    return 1 / (1 + math.exp(-_score(table, move, coach)))


@compiled
def _sample_chances(tables: Array, minds: Minds, coach: Minds, samples: Array) -> None:
    size = 0
    while size < len(samples):
        table = tables[roll(len(tables))]
        simulator.deal(table)
        first = size
        while not table.is_over:
            if size < len(samples) and chance() < _SAMPLING:
                samples[size, 0] = _estimate(table, STAY, coach)
                size += 1
            simulator.play(table, players.choose(table, minds))
        for row in range(first, size):
            samples[row, 1] = simulator.round_share(table, 0)
        if simulator.add_scores(table):
            simulator.new_match(table)


@compiled
def _sample_gains(
    tables: Array, minds: Minds, coach: Minds, scratch: Array, samples: Array
) -> None:
    size = 0
    while size < len(samples):
        table = tables[roll(len(tables))]
        simulator.deal(table)
        while not table.is_over:
            move = players.choose(table, minds)
            if table.turn == 0 and size < len(samples) and chance() < 5 * _SAMPLING:
                scratch[1] = table
                size += _compare(scratch, move, minds, coach, samples[size])
            simulator.play(table, move)
        if simulator.add_scores(table):
            simulator.new_match(table)


@compiled
def _compare(scratch: Array, played: int, minds: Minds, coach: Minds, sample: Array) -> bool:
    """Fill `sample` from the position in `scratch[1]`, unless Hard would have played the same."""
    table = scratch[1]
    table.kinds[0] = HARD
    best = players.choose(table, minds)
    preference = _score(table, best, minds) - _score(table, played, minds)
    if not preference:
        return False
    total = squares = 0.0
    for _ in range(_GUESSES):
        guess(table, 0, True)
        gain = played_out(table, best, minds, scratch) - played_out(table, played, minds, scratch)
        total += gain
        squares += gain * gain
    mean = total / _GUESSES
    sample[0] = _estimate(table, best, coach) - _estimate(table, played, coach)
    sample[1] = mean
    sample[2] = (squares / _GUESSES - mean * mean) / (_GUESSES - 1)
    sample[3] = preference
    return True
