"""Remake the weights of Hard and the coach: `python -m tools.train`."""

import argparse
import pickle
import time
from pathlib import Path

from tools.train import files
from tools.train.chances import learn_chances
from tools.train.experience import make_batch
from tools.train.league import League

SEED = 8
HOARDER_STEPS = 700
POLICY_STEPS = 18_000
GRADE_STEPS = 3500
CHANCE_STEPS = 3500
_STEPS_PER_REPORT = 1000


def train(seed: int, scale: float, checkpoint: Path | None) -> dict[str, bytes]:
    """Return the four networks' files by name."""
    started = time.monotonic()

    def report(news: str) -> None:
        print(f"{(time.monotonic() - started) / 60:5.1f} min  {news}", flush=True)

    batch = make_batch()
    if checkpoint and checkpoint.exists():
        league: League = pickle.loads(checkpoint.read_bytes())
    else:
        report("training the hoarder")
        league = League(seed)
        league.teach_hoarding(batch, round(HOARDER_STEPS * scale))
    steps = round(POLICY_STEPS * scale)
    while league.steps_done < steps:
        league.step(batch, steps)
        if league.steps_done % _STEPS_PER_REPORT == 0:
            report(f"Hard has taken {league.steps_done:,} of {steps:,} steps")
            if checkpoint:
                files.replace(checkpoint, pickle.dumps(league))
    policy = league.hard.actor.weights
    networks = {"policy": policy, "hoarder": league.hoarder.actor.weights}
    report("training the grades")
    networks["grades"] = league.teach_grading(batch, round(GRADE_STEPS * scale))
    report("training the chance to win")
    networks["chance"] = learn_chances(policy, seed, round(CHANCE_STEPS * scale))
    report("done")
    return {name: files.to_bytes(weights) for name, weights in networks.items()}


def main() -> None:
    """Train, and write the weights."""
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED, help="default: the shipped weights' seed")
    parser.add_argument("--scale", type=float, default=1.0, help="share of the usual steps to take")
    parser.add_argument(
        "--checkpoint", type=Path, help="a file to save progress in and resume from"
    )
    parser.add_argument("--out", type=Path, help="a folder to write to, not the shipped weights")
    args = parser.parse_args()
    if not 0 <= args.seed < 2**31:
        parser.error("--seed must be from 0 to 2147483647")
    if not 0 < args.scale <= 100:
        parser.error("--scale must be above 0, and at most 100")
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)
    for name, data in train(args.seed, args.scale, args.checkpoint).items():
        files.replace(files.path_of(name, args.out), data)


if __name__ == "__main__":
    main()
