"""What is inferred about hidden hands."""

from crazy8 import Round
from crazy8.ai.masks import ALL_CARDS, of_suit
from crazy8.ai.odds import ONE, chance_of_none
from crazy8.ai.position import Position, mask_of
from tests.ai.games import on_turn, rounds
from tests.engine.positions import CLASSIC, endgame, play

CLUBS, DIAMONDS, HEARTS, SPADES = map(of_suit, range(4))


def lacks(round_, cards):
    """Return seat 0's estimate that seat 1 has none of the cards."""
    position = Position(round_.view(0))
    known = position.known
    unseen = ALL_CARDS & ~position.hand & ~known.pile
    return chance_of_none(known.likely[1], known.counts[1], unseen, cards) / ONE


def test_replaying_the_history_arrives_at_the_view():
    for view in map(on_turn, rounds(2)):
        known = Position(view).known
        assert (tuple(known.counts), known.stock_size) == (view.counts, view.stock_size)
        assert (known.pile, "CDHS"[known.suit]) == (mask_of(view.pile), view.suit)


def test_a_draw_shows_a_void_and_a_later_draw_may_fill_it():
    round_ = Round.from_cards(CLASSIC, ["3H 3S 4C", "5D 6D"], "KH", "9C TC")
    assert lacks(round_, HEARTS) < 0.7
    assert lacks(play(round_, "3H draw"), HEARTS) == 1
    assert 0.6 < lacks(play(round_, "3S draw"), HEARTS) < 1


def test_a_card_played_against_the_inference_undoes_it():
    round_ = Round.from_cards(CLASSIC, ["3H 4H 4C", "5H 6H 7H"], "KH", "9C")
    assert lacks(play(round_, "3H draw 4H"), HEARTS) == 1
    assert lacks(play(round_, "5H"), HEARTS) < 0.7


def test_an_empty_stock_shows_the_other_hand():
    round_ = endgame(CLASSIC, ["3H 4C", "5D 6S"], "KH")
    assert [lacks(round_, suit) for suit in (CLUBS, DIAMONDS, HEARTS, SPADES)] == [1, 0, 1, 0]
