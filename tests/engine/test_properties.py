"""What holds under every combination of options."""

from hypothesis import given
from hypothesis import strategies as st

from crazy8 import IllegalMoveError, Match, ai, events
from crazy8.cards import DECK
from tests.engine.positions import snapshot
from tests.engine.rearrange import rearranged
from tests.engine.strategies import dice, matches, rule_sets, seeded, seeds

EVERY_MOVE = [*DECK, *(f"8{own}:{named}" for own in "CDHS" for named in "CDHS"), "draw", "pass"]
# Each of the eleven stocks has under 52 cards. A card is drawn, then kept or played, with at most
# four passes in between.
MOST_MOVES = 11 * 52 * 7

STYLES = {
    "random": lambda moves, rng: rng.choice(moves),
    "eager": lambda moves, rng: moves[0],
    "hoarding": lambda moves, rng: moves[-1],
}


@seeded(200)
@given(rule_sets(), seeds, st.sampled_from(list(STYLES)), dice)
def test_every_round_keeps_its_52_cards_and_ends(rules, seed, style, rng):
    round_ = Match(rules, seed).round
    while not round_.is_over:
        assert len(round_.moves) < MOST_MOVES
        round_.play(STYLES[style](round_.legal_moves(), rng))
        held = [card for hand in round_.hands for card in hand]
        assert sorted(held + round_.pile + round_.stock) == sorted(DECK)
    view = round_.view(0)
    assert 0 in view.counts or (view.passes, view.stock_size) == (rules.players, 0)
    assert view.reshuffles <= (10 if rules.reshuffle else 0)
    assert {round_.points[seat] for seat in round_.winners} == {min(round_.points)}


@seeded(200)
@given(matches())
def test_a_move_is_accepted_exactly_when_it_is_listed(match):
    round_ = match.round
    before = snapshot(round_)
    accepted = []
    for move in EVERY_MOVE:
        trial = round_.copy()
        try:
            trial.play(move)
        except IllegalMoveError:
            assert snapshot(trial) == before
        else:
            accepted.append(move)
    assert sorted(accepted) == sorted(round_.legal_moves())
    assert sorted(accepted) == sorted(round_.view(round_.turn).legal_moves)
    assert snapshot(round_) == before


@seeded(100)
@given(matches())
def test_the_history_accounts_for_every_card_in_a_hand(match):
    view = match.round.public_view()
    dealt, *later = view.history
    counts = list(dealt.counts)
    for event in later:
        if isinstance(event, events.Played):
            counts[event.seat] -= 1
        elif isinstance(event, events.Drew):
            counts[event.seat] += event.count
    assert tuple(counts) == view.counts


@seeded(200)
@given(matches(), dice)
def test_rearranging_the_hidden_cards_changes_no_view(match, rng):
    round_ = match.round
    for seat in range(match.rules.players):
        assert rearranged(round_, seat, rng).view(seat) == round_.view(seat)
    assert rearranged(round_, None, rng).public_view() == round_.public_view()


@seeded(40)
@given(matches(most_moves=40).filter(lambda match: not match.round.is_over), dice)
def test_rearranging_the_hidden_cards_changes_no_levels_move(match, rng):
    seat = match.round.turn
    other = rearranged(match.round, seat, rng)
    for level in ai.LEVELS:
        assert ai.choose(other.view(seat), level) == ai.choose(match.view(seat), level)
