"""The options and presets as plain data, built into the page so that its menu needs no Python."""

from crazy8.ai import LEVELS
from crazy8.cards import DECK
from crazy8.rules import CHOICES, MAX_RESHUFFLES, PRESETS, RANGES, Rules
from crazy8.table import link


def rule_book() -> dict[str, object]:
    """Return what the menu and the help need to know of the rules."""
    return {
        "presets": {name: Rules.preset(name).options() for name in PRESETS},
        "ranges": {name: [numbers[0], numbers[-1]] for name, numbers in RANGES.items()},
        "choices": CHOICES,
        "cardsDealt": {count: Rules(players=count).cards_dealt for count in RANGES["players"]},
        "points": {card.rank: card.points for card in DECK},
        "maxReshuffles": MAX_RESHUFFLES,
        "levels": LEVELS,
        "linkParts": link.PARTS,
    }
