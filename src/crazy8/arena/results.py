"""Win rates and their intervals."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from crazy8.rules import Rules

_Z_95 = 1.959964
_FEWEST_DEALS_FOR_VARIANCE = 30


@dataclass(frozen=True, slots=True)
class Standing:
    """How one player did. Rates run from 0 to 1, are for one seat, and split a shared win."""

    name: str
    seats: int
    win_rate: float
    low: float
    high: float
    """`low` to `high` is the 95% interval of `win_rate`."""


@dataclass(frozen=True, slots=True)
class Result:
    """A contest's outcome. `str()` gives it as a table."""

    rules: Rules
    seed: str
    games: int
    standings: tuple[Standing, ...]
    """In the order that the players were entered."""

    def as_dict(self) -> dict[str, object]:
        """Return the result as plain data, ready for JSON."""
        return {
            "rules": self.rules.options(),
            "seed": self.seed,
            "games": self.games,
            "standings": [asdict(standing) for standing in self.standings],
        }

    def __str__(self) -> str:
        end = self.rules.final_total
        unit = "rounds" if end is None else f"matches to {end}"
        width = max(len("player"), *(len(standing.name) for standing in self.standings))
        lines = [
            f"{self.games:,} {unit}, {self.rules.players} players, seed {self.seed!r}",
            f"{'player':<{width}}  seats     won  95% interval",
        ]
        lines += [
            f"{standing.name:<{width}}  {standing.seats:>5}  {standing.win_rate:>6.1%}"
            f"  {standing.low:.1%} to {standing.high:.1%}"
            for standing in self.standings
        ]
        return "\n".join(lines)


def rate_with_interval(shares: Sequence[float]) -> tuple[float, float, float]:
    """Return the mean of one share of wins for each deal, and its Wilson interval.

    The games of one deal are not independent, so the deal is the sample. Its variance sets how
    many coin flips the deals are worth; with too little to go on, each counts as one.
    """
    deals = len(shares)
    rate = math.fsum(shares) / deals
    flips = float(deals)
    if deals >= _FEWEST_DEALS_FOR_VARIANCE and min(shares) < max(shares):
        variance = math.fsum((share - rate) ** 2 for share in shares) / (deals - 1)
        flips *= rate * (1 - rate) / variance
    pull = _Z_95**2 / flips
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return rate, min(rate, max(0.0, centre - reach)), max(rate, min(1.0, centre + reach))
