"""The engine's cards, moves and rules as the integers that Hard works on."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

from crazy8 import moves
from crazy8.ai import bags, masks
from crazy8.ai.bags import Bag
from crazy8.ai.knowledge import COLLECT, PENALTY, WINS, Knowledge
from crazy8.cards import CARDS, JOKER, RANKS, SUITS, Card
from crazy8.moves import Move
from crazy8.rules import MAX_RESHUFFLES, Rules

_CODES = {moves.DRAW: masks.DRAW, moves.PASS: masks.PASS, moves.CALL: masks.CALL}


def mask_of(cards: Iterable[Card]) -> int:
    """Return the kinds of some cards."""
    return sum(masks.JOKERS if card == JOKER else 1 << card.ordinal for card in set(cards))


def bag_of(cards: Iterable[Card]) -> Bag:
    """Return cards with their repeats."""
    return reduce(bags.plus, (card.ordinal for card in cards), (0, 0))


def code_of(move: Move) -> int:
    """Return a move as a number."""
    if move.card is None:
        return _CODES[move]
    card = move.card.ordinal
    return 4 * card + (SUITS.index(move.named_suit) if move.named_suit else masks.suit_of(card))


def before_the_deal(rules: Rules) -> Knowledge:
    """Return what is known from the rules alone."""
    return Knowledge(**_rule_fields(rules))


@lru_cache(maxsize=8)
def _rule_fields(rules: Rules) -> dict[str, Any]:
    def doing(job: str) -> int:
        return mask_of(card for card, its_job in rules.jobs.items() if its_job == job)

    ranks = (*RANKS, JOKER.rank)
    answers = [mask_of(rules.answers.get(rank, ())) for rank in ranks]
    cancels = [mask_of(rules.cancels.get(rank, ())) for rank in ranks]
    deck, deck_twice = bag_of(rules.deck)
    target = rules.final_total or 1
    # Any match to 1 is won by winning its first round.
    scoring = {"penalty": PENALTY, "collect": COLLECT}.get(rules.scoring, WINS)
    return {
        "players": rules.players,
        "deck": deck,
        "deck_twice": deck_twice,
        "draw_limit": rules.draw_limit or 0,
        "must_play": rules.must_play,
        "wild_on_wild": rules.wild_on_wild,
        "skips": doing("skip") | doing("reverse") * (rules.reverse_skips and rules.players == 2),
        "reverses": doing("reverse"),
        "agains": doing("again"),
        "cancels": doing("cancel"),
        "draws": doing("draw"),
        "draw_counts": [rules.draw_counts.get(card, 0) for card in CARDS],
        "answers": answers,
        "defences": [answer | cancel for answer, cancel in zip(answers, cancels, strict=True)],
        "joiners": [mask_of(rules.joiners.get(card, ())) for card in CARDS],
        "plays_drawn_two": rules.after_penalty == "drawn-two",
        "plays_after_penalty": rules.after_penalty == "play",
        "sets": rules.sets,
        "plain_finish": rules.plain_finish,
        "call_penalty": rules.call_penalty,
        "scoring": scoring if target > 1 else WINS,
        "target": target,
        "counts_down": rules.is_countdown,
        "refills": MAX_RESHUFFLES if rules.reshuffle else 0,
    }
