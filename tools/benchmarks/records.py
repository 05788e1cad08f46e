"""How loading a record grows with its length: `python -m tools.benchmarks.records`.

A long match is loaded beside one of ten times the points, in turns, and timed in CPU time.
"""

import argparse
import time
import tracemalloc
from statistics import median

from crazy8 import Match, Rules, ai, record

LONG_TARGET = 999


def played_match(target: int) -> Match:
    match = Match(Rules.preset("family", target=target), seed="benchmark")
    while not match.is_over:
        if match.round.is_over:
            match.next_round()
        match.play(ai.choose(match.view(match.round.turn), "normal"))
    return match


def load_seconds(text: str) -> float:
    start = time.process_time()
    record.loads(text)
    return time.process_time() - start


def peak_bytes(text: str) -> int:
    tracemalloc.start()
    record.loads(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21, help="loads of each record to time")
    runs = parser.parse_args().runs

    matches = [played_match(LONG_TARGET), played_match(10 * LONG_TARGET)]
    texts = [record.dumps(match) for match in matches]
    timings = [[load_seconds(text) for text in texts] for _ in range(runs)]
    figures: dict[str, list[float]] = {
        "rounds": [len(match.moves) for match in matches],
        "moves": [sum(map(len, match.moves)) for match in matches],
        "text, kB": [len(text) / 1000 for text in texts],
        "load, ms": [1000 * median(seconds) for seconds in zip(*timings, strict=True)],
        "peak memory, kB": [peak_bytes(text) / 1000 for text in texts],
    }
    print(f"{'':<16}{'long':>10}{'ten times':>12}{'ratio':>8}")
    for name, (long, longer) in figures.items():
        print(f"{name:<16}{long:>10,.1f}{longer:>12,.1f}{longer / long:>8.1f}")


if __name__ == "__main__":
    main()
