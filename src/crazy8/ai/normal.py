"""Normal: the textbook player."""

from collections import Counter
from functools import partial

from crazy8.cards import Card
from crazy8.moves import Move
from crazy8.view import View

_NOT_PLAYING, _LAST_ORDINARY, _WILD, _TAME = range(4)


def choose(view: View) -> Move:
    """Play from the longest suit, high points first; keep a wild card until nothing else fits.

    Where the rules have them, it also plays its biggest set, goes again when it can follow up,
    keeps an ordinary card to finish on, and calls.
    """
    # Of equals this takes the first, and the call is listed before the pass.
    return max(view.legal_moves, key=partial(preference, view))


def preference(view: View, move: Move) -> tuple[int, int, int, int]:
    """Return how much Normal likes a legal move: more is better."""
    card, rules, wild = move.card, view.rules, view.wild
    if card is None:
        return (_NOT_PLAYING, 0, 0, 0)
    tame = [held for held in view.hand if held not in wild]
    length = Counter(held.suit for held in tame)[move.named_suit or card.suit]
    if card in wild:
        # One with a job may yet be needed against a debt.
        return (_WILD, 0, length, card not in rules.jobs)
    tame.remove(card)
    joiners = sum(held in rules.joiners[card] for held in tame)
    is_last_ordinary = card not in rules.jobs and all(held in rules.jobs for held in tame)
    return (
        _LAST_ORDINARY if rules.plain_finish and is_last_ordinary else _TAME,
        joiners + _haste(view, card, tame),
        # A set should end on the long suit, so it starts on the short one.
        -length if joiners else length,
        view.points(card),
    )


def _haste(view: View, card: Card, kept: list[Card]) -> int:
    """Return whether a card's job speaks for playing it now (1), or for keeping it (-1)."""
    job = view.rules.jobs.get(card)
    if job == "again":
        return 1 if any(held.suit == card.suit or held.rank == card.rank for held in kept) else -1
    return view.rules.plain_finish and job is not None
