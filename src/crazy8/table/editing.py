"""The rule editor's one step: giving cards a job, and spelling the result as options."""

from collections.abc import Iterable, Mapping
from typing import Any

from crazy8.cards import JOKER, TWO, Card, cards_named, names_for
from crazy8.errors import FormatError, quote
from crazy8.jobs import LISTED_JOBS, TWOS_DRAW, duties, listed_cards
from crazy8.options import DRAW_COUNTS, OPTIONS
from crazy8.rules import Rules

Options = dict[str, Any]


class Editor:
    """A preset's options under change. They need not make a rule set at every step."""

    def __init__(self, preset: str, changes: Mapping[str, Any]) -> None:
        self._usual: Options = Rules.preset(preset).options()
        self.options: Options = self._usual | dict(changes)
        for name, option in OPTIONS.items():
            self.options[name] = option.checked(self.options[name])

    def set_wild(self, names: str, is_wild: bool) -> None:
        """Make ranks or cards wild, or not. A joker always is."""
        cards = set(_cards(names)) - {JOKER}
        wild = set(listed_cards(self.options["wild"]))
        self._list("wild", wild | cards if is_wild else wild - cards)

    def set_job(self, names: str, job: str | None, count: int | None) -> None:
        """Give ranks or cards this job, or none, in place of any that they had."""
        if job not in (*LISTED_JOBS, "draw", None):
            raise FormatError("damaged", f"{quote(job)} is not a job")
        count = TWOS_DRAW if count is None else count
        if job == "draw" and count not in DRAW_COUNTS:
            raise FormatError("damaged", f"a card cannot draw {quote(count)}")
        table: dict[Card, tuple[str | None, int]] = {
            card: (duty.job, duty.draws) for card, duty in duties(self.options).items()
        }
        table |= dict.fromkeys(_cards(names), (job, count if job == "draw" else 0))
        for listed in LISTED_JOBS:
            self._list(listed, [card for card, (own, _) in table.items() if own == listed])
        self._list_draws({card: draws for card, (_, draws) in table.items() if draws})

    def _list_draws(self, counts: dict[Card, int]) -> None:
        twos = cards_named(TWO)
        if all(counts.get(card) == TWOS_DRAW for card in twos):
            counts = {card: count for card, count in counts.items() if card not in twos}
            if self.options["twos"] == "plain":
                self.options["twos"] = "draw" if self.options["stacking"] == "none" else "stack"
        else:
            self.options["twos"] = "plain"
        entries = [
            f"{name}:{count}"
            for count in DRAW_COUNTS
            for name in names_for(card for card in counts if counts[card] == count)
        ]
        self._spell("draws", entries)

    def _list(self, option: str, cards: Iterable[Card]) -> None:
        self._spell(option, names_for(cards))

    def _spell(self, option: str, entries: list[str]) -> None:
        """Keep the preset's order where the entries are its own, so that it is the preset again."""
        for spelling in (self._usual[option], self.options[option], ",".join(entries) or None):
            if set(spelling.split(",") if spelling else ()) == set(entries):
                self.options[option] = spelling
                return


def _cards(names: str) -> list[Card]:
    cards = listed_cards(names)
    if not cards:
        raise FormatError("damaged", f"{quote(names)} names no rank or card")
    return cards
