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
    "hard": (lambda view: ai.choose(view, "hard"), "1ae32720cb30a140"),
    "hint": (coach.hint, "da57176caa540ed1"),
    "chance": (coach.chance, "f59a451e19120798"),
    "judge": (lambda view: coach.judge(view, view.legal_moves[-1]), "10a04820c21df319"),
}


def digest(answer):
    text = "\n".join(repr(answer(on_turn(round_))) for round_ in rounds(1))
    return sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answers_are_pinned(name):
    answer, expected = ANSWERS[name]
    assert digest(answer) == expected
