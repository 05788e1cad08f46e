"""Contests, which start processes."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import crazy8
from crazy8 import IllegalMoveError, Rules, ai, arena
from crazy8.arena import command, contest, workers


def run(capsys, line):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    status = command.run(parser.parse_args(line.split()))
    return status, *capsys.readouterr()


def test_equal_players_get_equal_shares_because_each_plays_every_seat():
    result = arena.compete(["normal"] * 3, Rules(players=3), games=20, jobs=1)
    assert result.games == 21
    assert [standing.win_rate for standing in result.standings] == pytest.approx([1 / 3] * 3)


def test_each_deal_is_played_from_every_seat():
    seats_by_top_card = {}

    def watcher(view):
        seats_by_top_card.setdefault(view.history[0].pile, set()).add(view.seat)
        return ai.choose(view, "normal")

    arena.compete([watcher, "easy"], Rules(players=4), games=12, jobs=1)
    assert list(seats_by_top_card.values()) == [{0, 1, 2, 3}] * 3


def test_the_last_player_fills_the_table_and_is_rated_by_the_seat():
    first, rest = arena.compete(["normal", "easy"], Rules(players=4), games=40, jobs=1).standings
    assert (first.seats, rest.seats) == (1, 3)
    assert first.win_rate + 3 * rest.win_rate == pytest.approx(1)


def test_the_result_follows_the_seed_and_not_the_number_of_processes():
    players = [lambda view: view.legal_moves[0], "easy"]
    alone = arena.compete(players, games=200, jobs=1)
    assert arena.compete(players, games=200, jobs=3) == alone
    assert arena.compete(players, games=200, jobs=1, seed="other").standings != alone.standings


def test_a_system_that_cannot_fork_gives_the_same_result(monkeypatch):
    expected = arena.compete(["normal", "easy"], games=20, jobs=1).standings[0].win_rate
    for module in (contest, workers):
        monkeypatch.setattr(module, "can_fork", lambda: False)
    for player in ("normal", lambda view: ai.choose(view, "normal")):
        assert arena.compete([player, "easy"], games=20, jobs=2).standings[0].win_rate == expected


def test_a_function_from_a_script_without_a_main_guard_can_enter():
    script = (
        "from crazy8 import arena\n"
        "def first(view): return str(view.legal_moves[0])\n"
        "print(arena.compete([first, 'easy'], games=20, jobs=2))"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(crazy8.__file__).parents[1])}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert [line.split()[0] for line in output.splitlines()] == ["20", "player", "first", "easy"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("move", ["pass", "nonsense", None])
def test_a_bad_move_is_reported_with_its_player_and_seed(jobs, move):
    def stubborn(view):
        return move

    with pytest.raises(IllegalMoveError, match=r"stubborn in seat 0, round 1 of seed 'x-0': "):
        arena.compete([stubborn, "easy"], games=8, seed="x", jobs=jobs)


def test_a_players_own_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        arena.compete([lambda view: 1 / 0, "easy"], games=8, jobs=2)


def test_progress_counts_up_to_the_total():
    calls = []
    arena.compete(["easy", "easy"], games=5, jobs=1, progress=lambda *call: calls.append(call))
    assert calls == [(2, 6), (4, 6), (6, 6)]


def test_the_command_takes_a_preset_and_any_option(capsys):
    line = "Normal easy --rules action --players 3 --target none --must-play false --skip q"
    status, out, err = run(capsys, f"{line} --games 9 --seed s --json")
    rules = Rules.preset("action", players=3, target=None, must_play=False, skip="Q")
    expected = arena.compete(["normal", "easy"], rules, games=9, seed="s", jobs=1)
    assert (status, json.loads(out), err) == (0, expected.as_dict(), "")


def test_the_command_prints_a_table_and_adds_seats_for_its_levels(capsys):
    _, out, _ = run(capsys, "normal normal normal --games 3")
    assert out.splitlines() == [
        "3 rounds, 3 players, seed 'arena'",
        "player  seats     won  95% interval",
        *["normal      1   33.3%  2.5% to 90.6%"] * 3,
    ]


def test_a_terminal_gets_a_progress_bar_beside_the_result(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run(capsys, "easy easy --games 4 --jobs 1 --json")
    assert "[###############...............] 2/4" in err
    assert json.loads(out)["games"] == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hard expert", "'expert' is not a level"),
        ("hard", "at least two players"),
        ("easy easy easy --players 2", "3 players were entered for 2 seats"),
        ("--rules uno", "'uno' is not a preset"),
        ("--draw-limit 9", "draw_limit must be"),
        ("--games 0", "games must be"),
        ("--games 10000001", "games must be"),
        ("--jobs 0", "jobs must be"),
    ],
)
def test_the_command_names_what_is_wrong(capsys, line, cause):
    status, out, err = run(capsys, line)
    assert (status, out) == (2, "")
    assert cause in err
