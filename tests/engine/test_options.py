"""Presets and options."""

import pytest

from crazy8 import OptionError, Rules

# By option: Classic, Action, Family.
PRESET_TABLE = {
    "players": (2, 4, 4),
    "hand_size": (None, 5, None),
    "draw_limit": (1, None, 1),
    "must_play": (False, True, False),
    "twos": ("plain", "stack", "stack"),
    "after_penalty": ("end", "drawn-two", "end"),
    "reverse": (None, "9", "A"),
    "skip": (None, None, "Q"),
    "reshuffle": (True, True, True),
    "target": (None, 100, 100),
    "scoring": ("penalty", "penalty", "penalty"),
}
GOOD_VALUES = {
    "players": [2, 3, 4],
    "hand_size": [3, 10, None],
    "draw_limit": [1, 5, None],
    "must_play": [False, True],
    "twos": ["plain", "draw", "stack"],
    "after_penalty": ["end", "drawn-two", "play"],
    "reverse": [*"A2345679TJQK", None],
    "skip": [*"A2345679TJQK", None],
    "reshuffle": [False, True],
    "target": [1, 9999, None],
    "scoring": ["penalty", "collect"],
}
BAD_VALUES = {
    "players": [1, 5, None, "2", 2.0, [2], 10**5000],
    "hand_size": [0, 2, 11, 5.5, "none"],
    "draw_limit": [0, 6, -1, True],
    "must_play": [0, 1, None, "true"],
    "twos": ["", "stacking", None, True, {}],
    "after_penalty": ["drawn_two", None],
    "reverse": ["8", "1", "", "AK", "9H", 9, False],
    "skip": ["8", "queen", ["Q"]],
    "reshuffle": [1, None, "no"],
    "target": [0, 10_000, True, float("nan"), "100"],
    "scoring": ["lowest", None, "x" * 100_000],
}


@pytest.mark.parametrize(("column", "preset"), list(enumerate(["classic", "action", "family"])))
def test_the_presets(column, preset):
    expected = {option: values[column] for option, values in PRESET_TABLE.items()}
    assert Rules.preset(preset).options() == expected


@pytest.mark.parametrize("option", GOOD_VALUES)
def test_a_good_value_changes_its_option_alone(option):
    for value in GOOD_VALUES[option]:
        rules = Rules.preset("classic", **{option: value})
        assert rules.options() == Rules().options() | {option: value}


@pytest.mark.parametrize("option", BAD_VALUES)
def test_a_bad_value_gets_a_short_message_that_names_its_option(option):
    for value in BAD_VALUES[option]:
        with pytest.raises(OptionError, match=f"^{option} must be") as caught:
            Rules.preset("classic", **{option: value})
        assert caught.value.code == option
        assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reverse": "Q", "skip": "q"}, "skip and reverse must differ"),
        ({"reverse": "2", "twos": "draw"}, "reverse can be '2' only when twos is 'plain'"),
        ({"skip": "2", "twos": "stack"}, "skip can be '2' only when twos is 'plain'"),
    ],
)
def test_a_rank_has_one_job(options, message):
    with pytest.raises(ValueError, match=message):
        Rules(**options)


def test_a_rank_may_be_typed_in_either_case_or_as_10():
    assert Rules(reverse="q", skip="10") == Rules(reverse="Q", skip="T")


@pytest.mark.parametrize("name", ["uno", "", None, ["classic"]])
def test_an_unknown_preset_is_refused_with_the_known_ones(name):
    with pytest.raises(ValueError, match="not a preset: choose from classic, action, family"):
        Rules.preset(name)


@pytest.mark.parametrize("option", ["jokers", "name", "cls"])
def test_an_unknown_option_is_refused_by_name(option):
    with pytest.raises(ValueError, match=f"'{option}' is not an option"):
        Rules.preset("classic", **{option: 2})


def test_rules_are_a_frozen_value():
    assert len({Rules(), Rules.preset("classic")}) == 1
    with pytest.raises(AttributeError):
        Rules().players = 3
