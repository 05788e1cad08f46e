"""What is counted of a finished game, and how results and days add up."""

import pytest

from tests.bridge.client import new_game

NOON = "2026-03-01T12:00Z"


def finished(seats="person normal", preset="classic", seed="seed", **options):
    return new_game(seats, preset, seed, **options).advance_to("match-over").ask("save")


def at(moment, function):
    """Wrap a function's text so that it runs with the clock stopped at `moment`."""
    return f"""(...values) => {{
      globalThis.Date = class extends Date {{
        constructor(time = "{moment}") {{ super(time); }}
      }};
      return ({function})(...values);
    }}"""


@pytest.fixture
def count(run_module):
    add = """(module, [games, dealtOn]) =>
      games.reduce((sum, game) => module.withResult(sum, game, dealtOn), undefined)"""

    def count(games, dealt_on="2026-03-01"):
        return run_module("game/results.js", at(NOON, add), [games, dealt_on])

    return count


def test_every_result_is_kept_but_only_twenty_saves(count):
    results = count([finished()] * 23)["results"]
    assert ["save" in result for result in results] == [False] * 3 + [True] * 20


def test_house_rules_are_those_that_change_play(count):
    games = [finished("person easy easy", target=20), finished(skip="Q")]
    assert [result["hasHouseRules"] for result in count(games)["results"]] == [False, True]


def test_only_the_first_try_at_a_daily_deal_counts(count):
    first = finished("person hard", seed="daily-2026-03-01")
    second = {**first, "preview": {**first["preview"], "assisted": True}}
    assert [(day["date"], day["assisted"]) for day in count([first, second])["days"]] == [
        ("2026-03-01", False)
    ]


def test_a_daily_deal_may_be_finished_after_midnight_but_not_begun_after_it(count):
    game = finished("person hard", seed="daily-2026-02-28")
    assert len(count([game], dealt_on="2026-02-28")["days"]) == 1
    assert count([game], dealt_on="2026-03-01")["days"] == []


def test_the_daily_seed_with_another_setup_is_an_ordinary_game(count):
    seed = "daily-2026-03-01"
    games = [finished("person easy", seed=seed), finished("person hard", seed=seed, hand_size=3)]
    assert count(games)["days"] == []


@pytest.mark.parametrize(
    ("zone", "date"), [("America/Los_Angeles", "2026-02-28"), ("Asia/Ulaanbaatar", "2026-03-01")]
)
def test_today_is_the_local_date(run_module, zone, date):
    today = at("2026-03-01T02:00Z", "(module) => module.today()")
    assert run_module("game/daily.js", today, zone=zone) == date


@pytest.mark.parametrize(
    ("dates", "current", "best"),
    [
        ("", 0, 0),
        ("02-27 02-28 03-01", 3, 3),
        ("02-28 02-27", 2, 2),
        ("02-25 02-26 02-27", 0, 3),
        ("02-20 02-21 03-01", 1, 2),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(run_module, dates, current, best):
    days = [{"date": f"2026-{date}"} for date in dates.split()]
    streaks = at(NOON, "(module, days) => module.dailyStreaks(days)")
    assert run_module("game/daily.js", streaks, days) == {"current": current, "best": best}


def test_wins_streaks_and_chance(run_module):
    two, four = ["person", "easy"], ["easy", "hard", "person", "easy"]
    games = [(two, [0]), (two, [0, 1]), (four, [2]), (four, [0]), (two, [0])]
    results = [{"seats": seats, "winners": winners} for seats, winners in games]
    summary = run_module("game/summary.js", "(module, all) => module.summarise(all)", results)
    assert summary == {
        "games": 5,
        "wins": 4,
        "streak": 1,
        "bestStreak": 3,
        "percent": 80,
        "chancePercent": 40,
    }
