"""Hypothesis strategies for any rule set and any game."""

import json
import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from crazy8 import Match, Rules


def seeded(examples):
    """Settings that try the same examples on every run, however busy the machine is."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@st.composite
def rule_sets(draw, highest_target=9999):
    twos = draw(st.sampled_from(["plain", "draw", "stack"]))
    ranks = [*"A345679TJQK", *(["2"] if twos == "plain" else [])]
    reverse = draw(st.none() | st.sampled_from(ranks))
    return Rules(
        players=draw(st.integers(2, 4)),
        hand_size=draw(st.none() | st.integers(3, 10)),
        draw_limit=draw(st.none() | st.integers(1, 5)),
        must_play=draw(st.booleans()),
        twos=twos,
        after_penalty=draw(st.sampled_from(["end", "drawn-two", "play"])),
        reverse=reverse,
        skip=draw(st.none() | st.sampled_from([rank for rank in ranks if rank != reverse])),
        reshuffle=draw(st.booleans()),
        target=draw(st.none() | st.integers(1, highest_target)),
        scoring=draw(st.sampled_from(["penalty", "collect"])),
    )


seeds = st.text(max_size=8)
dice = st.integers(0, 2**32).map(random.Random)
"""One draw decides a whole game, where a draw for each move would be slow."""


@st.composite
def matches(draw, most_moves=200):
    """A match after some random moves, which may span rounds or end it."""
    match = Match(draw(rule_sets(highest_target=200)), draw(seeds))
    rng = draw(dice)
    for _ in range(rng.randrange(most_moves)):
        if match.is_over:
            break
        if match.round.is_over:
            match.next_round()
        else:
            match.play(rng.choice(match.round.legal_moves()))
    return match


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def _slots(value):
    """Yield each (container, key) pair within parsed JSON."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def with_a_value_changed(draw, text):
    """JSON text with one value, at any depth, replaced or removed."""
    data = json.loads(text)
    container, key = draw(st.sampled_from(list(_slots(data))))
    if draw(st.integers(0, 4)):
        container[key] = draw(st.integers(-1, 5) | json_values)
    else:
        del container[key]
    return json.dumps(data)


@st.composite
def with_characters_changed(draw, text):
    """Text with a short stretch cut out and something else put in."""
    start = draw(st.integers(0, len(text)))
    end = start + draw(st.integers(0, 6))
    return text[:start] + draw(st.text('"\\[]{},: 8HSdraw-1e\n\ud800', max_size=4)) + text[end:]


def damaged(text):
    return with_a_value_changed(text) | with_characters_changed(text)
