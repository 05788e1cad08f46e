"""A turn: what fits, drawing, reshuffling and passing."""

import pytest

from crazy8 import Round, events
from tests.engine.positions import CLASSIC, classic, endgame, legal, play, unnamed, ways


def test_a_card_fits_by_suit_by_rank_or_as_an_eight():
    round_ = Round.from_cards(CLASSIC, ["3H QC 8S 4C KS", "5D"], pile="QH")
    assert legal(round_) == {"3H", "QC", *ways("8S"), "draw"}


def test_a_played_card_leaves_the_hand_and_sets_the_suit():
    round_ = play(Round.from_cards(CLASSIC, ["QC 4C", "5C 5H"], pile="QH"), "QC")
    assert (round_.top, round_.suit, round_.turn) == ("QC", "C", 1)
    assert round_.hands == [["4C"], ["5C", "5H"]]
    assert legal(round_) == {"5C", "draw"}


def test_play_runs_clockwise():
    round_ = Round.from_cards(classic(players=3), ["3H 3C", "4H 4C", "5H 5C"], pile="QH", turn=1)
    assert [play(round_, move).turn for move in ("4H", "5H", "3H")] == [2, 0, 1]


def test_a_named_suit_replaces_the_eights_own():
    round_ = play(Round.from_cards(CLASSIC, ["8S 4C", "5H 5S 8D"], pile="QD"), "8S:H")
    assert (round_.top, round_.suit) == ("8S", "H")
    assert legal(round_) == {"5H", *ways("8D"), "draw"}


def test_a_named_suit_lasts_only_until_the_next_card():
    round_ = play(Round.from_cards(CLASSIC, ["8S 5C 6H", "5H 5S"], pile="QD"), "8S:H 5H 5C")
    assert round_.suit == "C"


def test_a_named_suit_holds_through_a_draw_a_pass_and_a_reshuffle():
    round_ = endgame(CLASSIC, ["8S 4C", "5H 5S"], top="QD", stock="9H")
    play(round_, "8S:H draw pass draw")
    assert round_.view(0).reshuffles == 1
    assert (round_.top, round_.suit) == ("8S", "H")


def test_must_play_allows_a_draw_only_when_nothing_fits():
    round_ = Round.from_cards(classic(must_play=True), ["3H 4C", "5S"], pile="QH")
    assert legal(round_) == {"3H"}
    assert legal(play(round_, "3H")) == {"draw"}


def test_a_draw_takes_the_top_card_of_the_stock():
    round_ = play(Round.from_cards(CLASSIC, ["4C", "5S"], pile="QH", stock="9S 2H"), "draw")
    assert round_.hands[0] == ["4C", "9S"]
    assert round_.stock[0] == "2H"


@pytest.mark.parametrize(
    ("must_play", "drawn", "moves"),
    [
        (False, "9H", {"9H", "pass"}),
        (False, "QS", {"QS", "pass"}),
        (False, "8C", {*ways("8C"), "pass"}),
        (True, "9H", {"9H"}),
    ],
)
def test_a_drawn_card_that_fits_is_played_or_kept(must_play, drawn, moves):
    rules = classic(must_play=must_play, draw_limit=3)
    round_ = play(Round.from_cards(rules, ["4C", "5S"], pile="QH", stock=drawn), "draw")
    assert (round_.turn, legal(round_)) == (0, moves)


def test_after_a_draw_no_other_card_can_be_played():
    round_ = Round.from_cards(classic(draw_limit=2), ["3H 8C", "5S"], pile="QH", stock="4S 9H")
    assert legal(play(round_, "draw")) == {"draw"}
    assert legal(play(round_, "draw")) == {"9H", "pass"}


def test_a_kept_card_stays_in_the_hand_and_can_be_played_next_turn():
    round_ = Round.from_cards(CLASSIC, ["4C", "5H 5S"], pile="QH", stock="9H")
    assert play(round_, "draw pass").turn == 1
    assert legal(play(round_, "5H")) == {"9H", "draw"}


@pytest.mark.parametrize("limit", [1, 2, 3, 4, 5])
def test_the_turn_ends_by_itself_at_the_draw_limit(limit):
    rules = classic(draw_limit=limit)
    round_ = Round.from_cards(rules, ["4C", "5C"], pile="QH", stock="AS 2S 3S 4S 5S")
    for _ in range(limit):
        assert (round_.turn, legal(round_)) == (0, {"draw"})
        round_.play("draw")
    assert (round_.turn, len(round_.hands[0])) == (1, 1 + limit)


def test_each_turn_has_its_own_draw_limit():
    rules = classic(draw_limit=2)
    round_ = Round.from_cards(rules, ["4C", "5C"], pile="QH", stock="AS 2S 3S 4S 5S 6S")
    assert [play(round_, "draw").turn for _ in range(6)] == [0, 1, 1, 0, 0, 1]


def test_without_a_limit_cards_are_drawn_until_one_fits():
    rules = classic(draw_limit=None)
    round_ = Round.from_cards(rules, ["4C", "5C"], pile="QH", stock="AS 2S 3S 4S 5S 6S 7S 9H")
    assert legal(play(round_, "draw " * 8)) == {"9H", "pass"}


@pytest.mark.parametrize("limit", [1, 3, None])
def test_the_turn_passes_when_the_last_card_of_the_stock_does_not_fit(limit):
    rules = classic(draw_limit=limit, reshuffle=False)
    round_ = play(endgame(rules, ["4C 7S", "5D"], top="QD", stock="3H"), "draw")
    assert (round_.turn, round_.hands[0]) == (1, ["4C", "7S", "3H"])


def test_a_reshuffle_waits_until_a_card_is_needed():
    round_ = play(endgame(CLASSIC, ["4C 7S", "5D 6D"], top="QD", stock="3H"), "draw 5D")
    assert (round_.stock, round_.view(0).reshuffles) == ([], 0)


def test_a_reshuffle_takes_the_pile_but_its_top_card():
    round_ = endgame(CLASSIC, ["4C", "5D"], top="QD")
    lower_cards = round_.pile[:-1]
    round_.play("draw")
    new_stock = [round_.hands[0][-1], *round_.stock]
    assert round_.pile == ["QD"]
    assert sorted(new_stock) == sorted(lower_cards)
    assert new_stock not in (lower_cards, lower_cards[::-1])
    assert round_.history[1:] == [events.Reshuffled(49), events.Drew(0, 1, 0)]


def test_a_round_has_at_most_ten_reshuffles():
    rules = classic(draw_limit=None)
    round_ = Round.from_cards(rules, ["AC", unnamed("AC AH 3H")], pile="AH 3H")
    for _ in range(10):
        round_.play("draw")
        round_.play(round_.hands[round_.turn][-1])
    assert (round_.view(0).reshuffles, len(round_.pile)) == (10, 2)
    assert legal(round_) == {"pass"}


def test_a_pile_of_one_card_leaves_nothing_to_draw():
    round_ = Round.from_cards(CLASSIC, ["4C", unnamed("4C QD")], pile="QD")
    assert legal(round_) == {"pass"}


def test_with_nothing_to_draw_a_player_who_can_play_must():
    round_ = endgame(classic(reshuffle=False), ["4D 7S", "5C"], top="QD")
    assert legal(round_) == {"4D"}


def test_with_nothing_to_draw_or_play_the_only_move_is_to_pass():
    round_ = endgame(classic(reshuffle=False), ["4C 7S", "5D"], top="QD")
    assert legal(round_) == {"pass"}
    assert play(round_, "pass").turn == 1


@pytest.mark.parametrize(("last_card", "moves"), [("3H", "draw"), ("3D", "draw pass")])
def test_a_turn_with_a_draw_does_not_count_toward_a_block(last_card, moves):
    round_ = endgame(classic(reshuffle=False), ["4C", "5C"], top="QD", stock=last_card)
    play(round_, f"{moves} pass")
    assert not round_.is_over
    assert round_.view(0).passes == 1
