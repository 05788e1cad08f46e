"""The schedule on which Hard, and the hoarder that it spars with, are trained."""

import math
from random import Random

import numpy as np

from crazy8.rules import Rules
from tools.train.jit import seed_dice
from tools.train.model import random_weights
from tools.train.players import make_minds
from tools.train.policy import Batch, Learner
from tools.train.seatings import training_seating
from tools.train.table import HARD, HOARDER, NORMAL, make_tables

_TABLES = 16_384
_RATE = 8e-3
_WARM_UP_STEPS = 30
_COOLING_SHARE = 0.3
_ENTROPY = 0.02
_TOLL = 0.008
"""Hard holds back a plain card only where that adds more than this to its chance."""
_HOARDER_RATE = 4e-3
_HOARDER_ENTROPY = 0.01
_HOARDER_BOUNTY = 0.01
_STEPS_PER_HOARDER_STEP = 32


def warm(step: int) -> float:
    """Return the share of its learning rate that a run has reached."""
    return min(1.0, (step + 1) / _WARM_UP_STEPS)


def cool(step: int, steps: int) -> float:
    """Return the share of its learning rate that a run has left."""
    return min(1.0, (steps - step) / (_COOLING_SHARE * steps))


class League:
    """Everything that training has made so far. Pickled, it is a checkpoint."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.hard = Learner(HARD, random_weights(self._random), self._random)
        self.hoarder = Learner(HOARDER, random_weights(self._random), self._random)
        self.steps_done = 0
        seating_random = Random(seed)
        self._tables = make_tables([training_seating(seating_random) for _ in range(_TABLES)])
        self._duels = make_tables([(Rules(), [HOARDER, rival]) for rival in (NORMAL, HARD)])

    def teach_hoarding(self, batch: Batch, steps: int) -> None:
        """Train the hoarder against Normal, paying it at first for every needless draw."""
        minds = make_minds(self.hard.actor.weights, self.hoarder.actor.weights)
        for step in range(steps):
            self._reseed()
            bounty = _HOARDER_BOUNTY * max(0.0, 1 - 2 * step / steps)
            rate = _HOARDER_RATE * warm(step)
            self.hoarder.step(self._duels[:1], minds, batch, rate, _HOARDER_ENTROPY, -bounty)

    def step(self, batch: Batch, steps: int) -> None:
        """Take the next of `steps` steps."""
        self._reseed()
        minds = make_minds(self.hard.actor.weights, self.hoarder.actor.weights)
        step = self.steps_done
        fading = 1 / math.sqrt(1 + step / 1500)
        rate = _RATE * warm(step) * fading * cool(step, steps)
        entropy = _ENTROPY * math.sqrt(fading) * (0.4 + 0.6 * cool(step, steps))
        self.hard.step(self._tables, minds, batch, rate, entropy, _TOLL)
        if step % _STEPS_PER_HOARDER_STEP == 0:
            self.hoarder.step(self._duels, minds, batch, _HOARDER_RATE / 2, _HOARDER_ENTROPY, 0.0)
        self.steps_done += 1

    def _reseed(self) -> None:
        # Compiled code's random state cannot be pickled, so each step takes a new one from ours.
        seed_dice(int(self._random.integers(2**31)))
