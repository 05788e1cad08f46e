"""Eights, reverses, skips and twos."""

import pytest

from crazy8 import Round, events
from tests.engine.positions import (
    ACTION,
    CLASSIC,
    FAMILY,
    classic,
    endgame,
    legal,
    play,
    unnamed,
    ways,
)

FOUR_HANDS = ["AH QH 9H 3C", "4H 4C", "5H 5C", "6H AD 6C"]


def after_a_two(hand, stock="", **options):
    """Return a round of two in which seat 1 holds `hand` and faces the two of hearts."""
    round_ = Round.from_cards(classic(**options), ["2H KC KD", hand], pile="QH", stock=stock)
    return play(round_, "2H")


@pytest.mark.parametrize("suit", "CDHS")
def test_an_eight_names_any_suit_in_the_same_move(suit):
    round_ = play(Round.from_cards(CLASSIC, ["8S 4C", "5D"], pile="QH"), f"8S:{suit}")
    assert (round_.suit, round_.turn) == (suit, 1)


def test_an_eight_names_no_suit_as_a_last_card():
    round_ = Round.from_cards(CLASSIC, ["8S", "5D"], pile="QH")
    assert legal(round_) == {"8S", "draw"}
    assert play(round_, "8S").winners == (0,)


@pytest.mark.parametrize("card", ["AH", "2H", "9H", "QH"])
def test_classic_has_no_special_card_but_the_eight(card):
    round_ = Round.from_cards(classic(players=3), [f"{card} 3C", "4H", "5H"], pile="KH")
    play(round_, card)
    assert (round_.turn, round_.direction, round_.penalty) == (1, 1, 0)


def test_a_reverse_turns_the_direction_until_the_next_one():
    round_ = Round.from_cards(FAMILY, FOUR_HANDS, pile="KH")
    assert [play(round_, move).turn for move in ("AH", "6H", "5H", "4H")] == [3, 2, 1, 0]
    round_ = Round.from_cards(FAMILY, FOUR_HANDS, pile="KH")
    assert (play(round_, "AH AD").turn, round_.direction) == (0, 1)


@pytest.mark.parametrize(("card", "turn"), [("9H", 3), ("AH", 1), ("QH", 1)])
def test_action_reverses_on_nines_and_has_no_skip(card, turn):
    assert play(Round.from_cards(ACTION, FOUR_HANDS, pile="KH"), card).turn == turn


def test_with_two_players_a_reverse_leaves_the_other_next():
    round_ = Round.from_cards(classic(reverse="A"), ["AH 3C", "4H"], pile="KH")
    assert play(round_, "AH").turn == 1


def test_a_skip_passes_over_the_next_player():
    round_ = play(Round.from_cards(FAMILY, FOUR_HANDS, pile="KH"), "QH")
    assert (round_.turn, round_.history[-1]) == (2, events.Skipped(1))


def test_a_skip_follows_the_direction():
    round_ = Round.from_cards(FAMILY, ["AH 3C", "4H", "5H", "QH 6C"], pile="KH")
    assert (play(round_, "AH QH").turn, round_.history[-1]) == (1, events.Skipped(2))


def test_with_two_players_a_skip_gives_a_whole_new_turn():
    round_ = Round.from_cards(classic(skip="Q"), ["3H 3C", "4H"], pile="KH", stock="QH")
    assert (play(round_, "draw QH").turn, legal(round_)) == (0, {"3H", "draw"})


@pytest.mark.parametrize(("option", "turn"), [("reverse", 3), ("skip", 2)])
def test_plain_twos_can_take_another_job(option, turn):
    rules = classic(players=4, **{option: "2"})
    round_ = play(Round.from_cards(rules, ["2H 3C", "4H", "5H", "6H"], pile="KH"), "2H")
    assert (round_.turn, round_.penalty) == (turn, 0)


@pytest.mark.parametrize("top", ["2H", "AH", "QH"])
def test_a_special_card_that_starts_the_pile_has_no_effect(top):
    round_ = Round.from_cards(FAMILY, ["3H 3C", "4H", "5H", "6H"], pile=top)
    assert (round_.turn, round_.direction, round_.penalty) == (0, 1, 0)
    assert legal(round_) == {"3H", "draw"}


def test_a_two_that_does_not_stack_can_only_be_taken():
    round_ = after_a_two("2S 8S 5H", twos="draw")
    assert (round_.penalty, legal(round_)) == (2, {"draw"})


@pytest.mark.parametrize("must_play", [False, True])
def test_only_a_two_answers_a_stacking_two_and_drawing_is_always_allowed(must_play):
    round_ = after_a_two("2S 2D 8S 5H", twos="stack", must_play=must_play)
    assert legal(round_) == {"2S", "2D", "draw"}


def test_stacked_twos_pass_on_4_6_and_8():
    round_ = Round.from_cards(FAMILY, ["2H 3C", "2S 4C", "2D 5C", "2C 6C"], pile="KH")
    assert [play(round_, two).penalty for two in ("2H", "2S", "2D", "2C")] == [2, 4, 6, 8]


def test_a_penalty_follows_the_direction():
    round_ = Round.from_cards(FAMILY, ["AH 3C", "4H", "5H", "2H 6C"], pile="KH")
    assert play(round_, "AH 2H").history[-1] == events.Owes(2, 2)


def test_a_draw_takes_the_whole_penalty_and_there_is_no_free_single_draw():
    round_ = play(after_a_two("2S 5C", stock="3S 4S 5S 6S", twos="stack"), "2S draw")
    assert round_.hands[0] == ["KC", "KD", "3S", "4S", "5S", "6S"]
    assert (round_.turn, round_.penalty) == (1, 0)


def test_a_penalty_takes_as_much_as_there_is():
    rules = classic(twos="draw", reshuffle=False)
    round_ = play(endgame(rules, ["2H KC", "5C"], top="QH", stock="3S"), "2H draw")
    assert (round_.hands[1], round_.penalty, round_.turn) == (["5C", "3S"], 0, 0)
    assert round_.history[-1] == events.Drew(1, count=1, owed=2)


def test_a_penalty_reshuffles_halfway_if_it_has_to():
    round_ = play(endgame(classic(twos="draw"), ["2H KC", "5C"], "QH", stock="3S"), "2H draw")
    assert (len(round_.hands[1]), round_.hands[1][1], round_.pile) == (3, "3S", ["2H"])


def test_a_two_costs_nothing_when_nothing_is_left_to_draw():
    rules = classic(twos="stack", reshuffle=False)
    round_ = play(endgame(rules, ["2H KC", "5H 8S"], top="QH"), "2H")
    assert (round_.penalty, legal(round_)) == (0, {"5H", *ways("8S")})


def test_the_card_that_a_two_covers_counts_as_left_to_draw():
    hands = ["2H KC", unnamed("2H KC QH")]
    round_ = play(Round.from_cards(classic(twos="draw"), hands, pile="QH"), "2H")
    assert round_.penalty == 2
    assert play(round_, "draw").hands[1][-1] == "QH"


def test_after_penalty_end_ends_the_turn_whatever_was_taken():
    round_ = play(after_a_two("5H", stock="2S 3H", twos="stack", after_penalty="end"), "draw")
    assert round_.turn == 0


def test_a_two_after_a_taken_penalty_starts_again_at_2():
    round_ = Round.from_cards(classic(twos="stack"), ["2H 2S KC", "5C"], pile="QH")
    assert play(round_, "2H draw 2S").penalty == 2


def test_after_penalty_play_starts_an_ordinary_turn():
    round_ = after_a_two("5H 5C", stock="2S 3H 9H", twos="stack", after_penalty="play")
    assert (play(round_, "draw").turn, legal(round_)) == (1, {"5H", "2S", "3H", "draw"})
    assert play(round_.copy(), "2S").penalty == 2
    assert legal(play(round_, "draw")) == {"9H", "pass"}


@pytest.mark.parametrize(
    ("stock", "must_play", "moves"),
    [
        ("3H 2S", False, {"2S", "pass"}),
        ("3H 2S", True, {"2S"}),
        ("2C 2S", True, {"2C", "2S"}),
    ],
)
def test_a_two_among_the_cards_taken_is_a_drawn_card_that_fits(stock, must_play, moves):
    options = {"twos": "stack", "after_penalty": "drawn-two", "must_play": must_play}
    round_ = play(after_a_two("2D 5H", stock, **options), "draw")
    assert (round_.turn, legal(round_)) == (1, moves)


def test_without_a_two_among_the_cards_taken_the_turn_ends():
    round_ = after_a_two("2D 5H", stock="3H 8S", twos="stack", after_penalty="drawn-two")
    assert play(round_, "draw").turn == 0


@pytest.mark.parametrize(("twos", "owed"), [("stack", 4), ("draw", 2)])
def test_a_drawn_two_carries_the_chain_on_only_when_twos_stack(twos, owed):
    round_ = after_a_two("5H", stock="3H 2S", twos=twos, after_penalty="drawn-two")
    assert (play(round_, "draw 2S").turn, round_.penalty) == (0, owed)


def test_a_kept_two_ends_the_chain():
    round_ = after_a_two("5H", stock="3H 2S 9C", twos="stack", after_penalty="drawn-two")
    assert (play(round_, "draw pass").turn, round_.penalty) == (0, 0)
    assert play(round_, "draw 2S").penalty == 2


def test_a_drawn_two_costs_nothing_when_the_penalty_took_the_last_cards():
    rules = classic(twos="stack", after_penalty="drawn-two", reshuffle=False)
    round_ = endgame(rules, ["2H KS", "5C"], top="QH", stock="3H 2S")
    assert (play(round_, "2H draw 2S").penalty, legal(round_)) == (0, {"KS"})
