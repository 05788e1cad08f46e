"""Print the simulator's figures of docs/ai.md: `python -m tools.train.measure [PART ...]`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

from crazy8.rules import PRESETS, RANGES, Rules
from tools.train import calibration, files
from tools.train.games import Games, play_games
from tools.train.jit import seed_dice
from tools.train.league import cool, warm
from tools.train.players import Minds, make_minds
from tools.train.policy import Learner, make_batch
from tools.train.seatings import house_rules
from tools.train.table import EASY, HARD, HOARDER, MONTE_CARLO, NORMAL, make_tables

SEED = 2**31 + 1
"""Training draws its seeds from below 2**31."""
_ROUNDS = 100_000
_MATCHES = 20_000
_HOARDER_ROUNDS = 40_000
_MONTE_CARLO_ROUNDS = 40_000
_EXPLOITER_STEPS = 1500


def _against(rules: Rules, kind: int, rival: int, minds: Minds, count: int = 0) -> Games:
    seating = (rules, [kind] + [rival] * (rules.players - 1))
    return play_games([seating], minds, count or (_MATCHES if rules.target else _ROUNDS))


def levels(minds: Minds) -> None:
    """Each level at a table of the one below it."""
    print("rules | Hard v Normal | Normal v Easy | median turns: Hard, Normal | needless draws")
    for preset in PRESETS:
        for count in RANGES["players"]:
            rules = Rules.preset(preset, players=count)
            hard = _against(rules, HARD, NORMAL, minds)
            usual = np.median(_against(rules, NORMAL, NORMAL, minds).turns)
            print(
                f"{preset} {count} | {hard.won()} | {_against(rules, NORMAL, EASY, minds).won()}"
                f" | {np.median(hard.turns):.0f}, {usual:.0f} | {hard.holds.mean():.2f}"
            )


def house(minds: Minds) -> None:
    """The same over 1,000 random rule sets for each table size, and under "collect" scoring."""
    random = Random(SEED)
    drawn = [house_rules(random) for _ in range(4000)]
    for count in RANGES["players"]:
        rule_sets = [rules for rules in drawn if rules.players == count][:1000]
        figures = []
        for kind, rival in ((HARD, NORMAL), (NORMAL, EASY)):
            seatings = [(rules, [kind] + [rival] * (count - 1)) for rules in rule_sets]
            figures.append(play_games(seatings, minds, _MATCHES).won())
        print(f"random rules {count}", *figures, sep=" | ")
    rules = Rules.preset("action", scoring="collect")
    figures = [_against(rules, *pair, minds).won() for pair in ((HARD, NORMAL), (NORMAL, EASY))]
    print("action 4, collect", *figures, sep=" | ")


def monte_carlo(minds: Minds) -> None:
    """Two-player Classic against search."""
    print(
        "Hard v Monte Carlo", _against(Rules(), HARD, MONTE_CARLO, minds, _MONTE_CARLO_ROUNDS).won()
    )
    print("Monte Carlo v Normal", _against(Rules(), MONTE_CARLO, NORMAL, minds, 2000).won())


def hoarders(minds: Minds) -> None:
    """Two-player Classic against the hoarder of training, then one trained on the final Hard."""

    def report(name: str, seated: Minds) -> None:
        for rival, rival_name in ((NORMAL, "Normal"), (HARD, "Hard")):
            games = _against(Rules(), rival, HOARDER, seated, _HOARDER_ROUNDS)
            print(f"{rival_name} v {name} {games.won()}, median turns {np.median(games.turns):.0f}")

    report("the hoarder", minds)
    exploiter = Learner(HOARDER, minds.hoarder, np.random.default_rng(SEED))
    seated = make_minds(minds.hard, exploiter.actor.weights)
    duel, batch = make_tables([(Rules(), [HOARDER, HARD])]), make_batch()
    for step in range(_EXPLOITER_STEPS):
        rate = 2e-3 * warm(step) * cool(step, _EXPLOITER_STEPS)
        exploiter.step(duel, seated, batch, rate, entropy=0.01, toll=0.0)
    report("the hoarder trained on Hard alone", seated)


def main() -> None:
    """Print the parts asked for."""
    parser = argparse.ArgumentParser(prog="python -m tools.train.measure", description=__doc__)
    parts: dict[str, Callable[[Minds], None]] = {
        "levels": levels,
        "house": house,
        "monte-carlo": monte_carlo,
        "hoarders": hoarders,
        "chance": lambda minds: calibration.chances(minds, files.read("chance", args.weights)),
        "gains": lambda minds: calibration.gains(minds, files.read("chance", args.weights)),
    }
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    parser.add_argument("--weights", type=Path, help="a folder that `tools.train --out` wrote")
    args = parser.parse_args()
    for name in set(args.parts) - set(parts):
        parser.error(f"{name!r} is not a part: choose from {', '.join(parts)}")
    minds = make_minds(files.read("policy", args.weights), files.read("hoarder", args.weights))
    for name in args.parts or parts:
        seed_dice(SEED)
        print(f"== {name}")
        parts[name](minds)


if __name__ == "__main__":
    main()
