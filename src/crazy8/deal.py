"""Laying out the cards for a round, from a seed or by name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crazy8.cards import DECK, EIGHT, Card, parse_cards
from crazy8.rules import Rules
from crazy8.shuffle import shuffled

Cards = str | Iterable[str]


class Layout(NamedTuple):
    """Where the cards lie. The top of the pile, and of the stock, is the end of its list."""

    hands: list[list[Card]]
    pile: list[Card]
    stock: list[Card]


def deal(rules: Rules, key: str, round_number: int, leader: int) -> Layout:
    """Deal one card at a time, clockwise from the leader, and turn up a card that is no eight."""
    stock = shuffled(DECK, key, round_number, "deal")
    hands: list[list[Card]] = [[] for _ in range(rules.players)]
    for place in range(rules.cards_dealt * rules.players):
        hands[(leader + place) % rules.players].append(stock.pop())
    eights_turned = 0
    while stock[-1].rank == EIGHT:
        # A fresh order, so that nobody knows where the eight went back.
        eights_turned += 1
        stock = shuffled(stock, key, round_number, f"eight{eights_turned}")
    pile = [stock.pop()]
    return Layout(hands, pile, stock)


def arrange(rules: Rules, hands: Sequence[Cards], pile: Cards, stock: Cards) -> Layout:
    """Lay out named cards. `stock` runs from the top down; all other cards go under it."""
    if isinstance(hands, str) or len(hands) != rules.players:
        raise ValueError(f"hands must list one hand for each of the {rules.players} players")
    held = [parse_cards(hand) for hand in hands]
    played = parse_cards(pile)
    waiting = parse_cards(stock)
    if not all(held):
        raise ValueError("hands must each hold a card")
    if not played:
        raise ValueError("pile must hold a card")

    named = Counter(card for cards in (*held, played, waiting) for card in cards)
    repeated = [card for card, count in named.items() if count > 1]
    if repeated:
        raise ValueError(f"a card can lie in one place only: {', '.join(repeated)} named twice")
    waiting += [card for card in DECK if card not in named]
    return Layout(held, played, waiting[::-1])
