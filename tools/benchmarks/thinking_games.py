"""The part of the `thinking` benchmark that runs in each Python."""

import json
import time
from collections.abc import Callable
from functools import partial

from crazy8 import Match, Move, Rules, View, ai, coach
from crazy8.ai.network import MOVE_SIZES, load

_HOARD = 20


def _normal(view: View) -> Move:
    return ai.choose(view, "normal")


def _hoarding(view: View) -> Move:
    """Make long rounds and big hands, which are the most work."""
    return view.legal_moves[-1] if len(view.hand) < _HOARD else _normal(view)


_GAMES = {
    "Classic": (Rules.preset("classic"), _normal),
    "Action": (Rules.preset("action"), _normal),
    "Family": (Rules.preset("family"), _normal),
    "Switch": (Rules.preset("switch"), _normal),
    "Pesten for eight": (Rules.preset("pesten", players=8), _normal),
    "Action for eight": (Rules.preset("action", players=8), _normal),
    "against a hoarder": (Rules.preset("classic"), _hoarding),
}


def main(rounds: str) -> str:
    """Play that many rounds of each game, and return every time and answer as JSON."""
    times: dict[str, list[float]] = {}
    answers: list[str] = []

    def timed(name: str, call: Callable[[], object]) -> None:
        start = time.perf_counter()
        answer = call()
        times.setdefault(name, []).append(1000 * (time.perf_counter() - start))
        answers.append(repr(answer))

    for network in MOVE_SIZES:
        timed("loading a network", partial(_load, network))
    for name, (rules, rival) in _GAMES.items():
        for number in range(int(rounds)):
            round_ = Match(rules, f"thinking-{number}").round
            while not round_.is_over:
                view = round_.view(round_.turn)
                if view.seat == 0 and len(view.legal_moves) > 1:
                    timed(f"Hard, {name}", partial(ai.choose, view, "hard"))
                    timed("hint", partial(coach.hint, view))
                    timed("judge", partial(coach.judge, view, view.legal_moves[-1]))
                    timed("chance", partial(coach.chance, view))
                round_.play(rival(view) if view.seat else ai.choose(view, "hard"))
    return json.dumps({"times": times, "answers": answers})


def _load(network: str) -> None:
    load(network)
