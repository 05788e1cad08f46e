"""The trainer's simulator is held to the engine, and its players to the real ones, move by move."""

from random import Random

import numpy as np
import pytest

from crazy8 import Round, Rules, ai
from crazy8.ai import masks, network
from crazy8.ai.features import move_features, position_features
from crazy8.ai.odds import ONE
from crazy8.ai.position import Position, code_of, mask_of
from crazy8.cards import DECK, EIGHT
from crazy8.deal import Layout
from crazy8.scoring import match_winners
from tools.train import files, players, simulator
from tools.train.jit import seed_dice
from tools.train.seatings import house_rules
from tools.train.table import HARD, make_tables

RULE_SETS = [
    Rules.preset(name, players=count)
    for name in ("classic", "action", "family")
    for count in (2, 3, 4)
] + [house_rules(Random(number)) for number in range(150)]


@pytest.fixture(scope="module")
def minds():
    weights = files.read("policy")
    return players.make_minds(weights, weights)


def cards_in(mask):
    return [card for card in DECK if int(mask) >> card.ordinal & 1]


def in_step(rules, seed, monkeypatch):
    """Play one round at random on both, and yield them before each move and at the end."""
    random = Random(seed)
    seed_dice(seed)
    table = make_tables([(rules, [HARD] * rules.players)])[0]
    totals = tuple(random.randrange(rules.target or 1) for _ in range(rules.players))
    table["totals"][: rules.players] = totals
    simulator.deal(table)

    def stock(size):
        return [DECK[ordinal] for ordinal in table["stock"][:size]]

    def same_shuffle(cards, *_):
        assert sorted(stock(len(cards))) == sorted(cards)
        return stock(len(cards))

    monkeypatch.setattr("crazy8.round.shuffled", same_shuffle)
    hands = [cards_in(hand) for hand in table["hands"][: rules.players]]
    layout = Layout(hands, [DECK[table["top"]]], stock(table["stock_size"]))
    assert sorted(
        card for cards in (*hands, layout.pile, layout.stock) for card in cards
    ) == sorted(DECK)
    assert {len(hand) for hand in hands} == {rules.cards_dealt}
    assert layout.pile[0].rank != EIGHT

    round_ = Round(rules, layout, turn=int(table["turn"]), key="", totals=totals)
    while not round_.is_over:
        yield table, round_
        move = random.choice(round_.legal_moves())
        simulator.play(table, code_of(move))
        round_.play(move)
    yield table, round_


def test_the_simulator_plays_by_the_engines_rules(monkeypatch):
    endings = set()
    for seed, rules in enumerate(RULE_SETS * 2):
        for table, round_ in in_step(rules, seed, monkeypatch):
            assert list(table["hands"][: rules.players]) == list(map(mask_of, round_.hands))
            assert table["is_over"] == round_.is_over
            assert (table["top"], table["pile"]) == (round_.top.ordinal, mask_of(round_.pile))
            assert table["stock_size"] == len(round_.stock)
            if round_.is_over:
                break
            legal = round_.legal_moves()
            cards = simulator.playable(table)
            others = [code_of(move) for move in legal if not move.card] or [simulator.NO_MOVE]
            assert cards == mask_of({move.card for move in legal if move.card})
            assert [simulator.other_move(table, cards)] == others
            assert (table["turn"], table["direction"]) == (round_.turn, round_.direction)
            assert (table["penalty"], "CDHS"[table["suit"]]) == (round_.penalty, round_.suit)

        seats = range(rules.players)
        assert tuple(seat for seat in seats if simulator.round_share(table, seat)) == round_.winners
        if rules.target:
            winners = match_winners(rules, round_.totals)
            assert simulator.add_scores(table) == bool(winners)
            assert tuple(table["totals"][: rules.players]) == round_.totals
            leaders = tuple(seat for seat in seats if simulator.match_share(table, seat))
            assert not winners or leaders == winners
        endings.add((round_.outcome.is_blocked, round_.public_view().reshuffles > 0))
    assert endings >= {(False, False), (False, True), (True, False)}


def test_training_sees_the_features_that_a_view_gives(monkeypatch, minds):
    for seed, rules in enumerate(RULE_SETS[:60]):
        for table, round_ in in_step(rules, seed, monkeypatch):
            if round_.is_over:
                break
            seat = len(round_.moves) % rules.players
            position = Position(round_.view(seat))
            players.write_position(table, seat, minds.position)
            assert tuple(minds.position * ONE) == position_features(
                position.known, seat, position.hand
            )
            for code in (masks.STAY, *map(code_of, position.view.legal_moves[:2])):
                players.write_move(table, seat, code, minds.moves[0])
                expected = move_features(position.known, seat, position.hand, code)
                assert tuple(minds.moves[0] * ONE) == expected


def test_the_simulators_normal_and_hard_are_the_games(monkeypatch, minds):
    for seed, rules in enumerate(RULE_SETS[:40]):
        for table, round_ in in_step(rules, seed, monkeypatch):
            if round_.is_over:
                break
            view = round_.view(round_.turn)
            assert players.normal_move(table) == code_of(ai.choose(view, "normal"))

            position = Position(view)
            codes = list(map(code_of, position.candidates()))
            count = players.list_moves(table, True)
            assert list(table["moves"][:count]) == codes
            players.think(table, minds, count)
            exact = [s / network.SCORE_ONE for s in position.scores(network.load("policy"), codes)]
            np.testing.assert_allclose(minds.scores[:count], exact, atol=1e-3)
