"""Pinned answers: every Python that runs this, Pyodide included, must give the same ones.

The digests of Hard and of the estimates change with the weights.
"""

from hashlib import sha256

import pytest

from crazy8 import ai
from crazy8.ai import estimates
from tests.ai.games import all_rounds, on_turn

ANSWERS = {
    "easy": (lambda view: ai.choose(view, "easy"), "944f0760773a23eb"),
    "normal": (lambda view: ai.choose(view, "normal"), "0767a3dc9a3c1c20"),
    "hard": (lambda view: ai.choose(view, "hard"), "f8cef6fcf40b1a7d"),
    "appraise": (estimates.appraise, "2bee5ed80443595a"),
    "chance": (estimates.chance, "612289a4ef239c43"),
}


def digest(answer):
    text = "\n".join(repr(answer(on_turn(round_))) for round_ in all_rounds(1)[::3])
    return sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answers_are_pinned(name):
    answer, expected = ANSWERS[name]
    assert digest(answer) == expected
