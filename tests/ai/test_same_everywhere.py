"""Pinned answers: every Python that runs this, Pyodide included, must give the same ones.

The digests of Hard and the coach change with the weights.
"""

from hashlib import sha256

import pytest

from crazy8 import ai, coach
from tests.ai.games import on_turn, rounds

ANSWERS = {
    "easy": (lambda view: ai.choose(view, "easy"), "af17f36e5faffb05"),
    "normal": (lambda view: ai.choose(view, "normal"), "32b19b3b002fccc3"),
    "hard": (lambda view: ai.choose(view, "hard"), "723845070759e2ef"),
    "hint": (coach.hint, "49c161637b8575a3"),
    "chance": (coach.chance, "ea9ff91d074bd140"),
    "judge": (lambda view: coach.judge(view, view.legal_moves[-1]), "6347704ff8a37c76"),
}


def digest(answer):
    text = "\n".join(repr(answer(on_turn(round_))) for round_ in rounds(1))
    return sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answers_are_pinned(name):
    answer, expected = ANSWERS[name]
    assert digest(answer) == expected
