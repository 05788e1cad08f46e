"""The rules and the company that Hard trains in."""

from random import Random
from typing import Any

from crazy8.errors import OptionError
from crazy8.options import OPTIONS, options_of
from crazy8.rules import RANGES, Rules
from tools.train.table import EASY, HARD, HOARDER, NORMAL, Seating

CHOICES: dict[str, Any] = {
    name: OPTIONS[name].first_values or OPTIONS[name].values
    for name in options_of(1)
    if name not in RANGES
}
_PRESET_SHARES = {
    ("classic", 2): 22,
    ("classic", 3): 4,
    ("classic", 4): 18,
    ("action", 2): 3,
    ("action", 3): 3,
    ("action", 4): 24,
    ("family", 2): 3,
    ("family", 3): 2,
    ("family", 4): 6,
}
_TARGETS = (None, None, 50, 100, 100, 200, 500)
_HOUSE_SHARE = 0.14
_OTHER_TARGET_SHARE = 0.12
_HOARDER_SHARE = 0.008
"""Small, because a round against a hoarder has many times the decisions of any other."""


def house_rules(random: Random) -> Rules:
    """Return rules with every option drawn at random."""
    while True:
        options: dict[str, object] = {name: random.choice(CHOICES[name]) for name in CHOICES}
        for name in ("reverse", "skip"):
            options[name] = random.choice((options[name], None))
        for name in ("hand_size", "draw_limit"):
            options[name] = random.choice((*RANGES[name], None, None))
        options["players"] = random.choice((2, 3, 4))
        options["target"] = random.choice(_TARGETS)
        try:
            return Rules.from_options(options)
        except OptionError:
            continue


def mixed_seating(random: Random) -> Seating:
    """Seat Hard against Normal, against itself, or in mixed company."""
    rules = _mixed_rules(random)
    rivals = rules.players - 1
    companies = (
        [NORMAL] * rivals,
        [HARD] * rivals,
        random.choices((EASY, NORMAL, HARD), (3, 4, 3), k=rivals),
    )
    # Every Hard at a table learns, so a few tables of four give as much as many of two.
    shares = (60, 25, 15) if rivals == 1 else (80, 6, 14)
    return rules, [HARD, *random.choices(companies, shares)[0]]


def training_seating(random: Random) -> Seating:
    """Return a mixed seating or, now and then, a duel with the hoarder."""
    if random.random() < _HOARDER_SHARE:
        return Rules.preset("classic"), [HARD, HOARDER]
    return mixed_seating(random)


def _mixed_rules(random: Random) -> Rules:
    if random.random() < _HOUSE_SHARE:
        return house_rules(random)
    preset, players = random.choices(list(_PRESET_SHARES), list(_PRESET_SHARES.values()))[0]
    if random.random() < _OTHER_TARGET_SHARE:
        target, scoring = random.choice(_TARGETS), random.choice(CHOICES["scoring"])
        return Rules.preset(preset, players=players, target=target, scoring=scoring)
    return Rules.preset(preset, players=players)
