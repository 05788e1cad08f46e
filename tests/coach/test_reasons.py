"""Every reason is true, checked against the engine and without the coach's own helpers."""

from collections import Counter
from functools import cache

from crazy8 import Card, Round, Rules, ai, coach, events
from crazy8.ai.position import Position
from crazy8.cards import DECK, SUITS
from crazy8.coach.choice import Choice
from crazy8.coach.reasons import explain
from tests.ai.games import on_turn, rounds


class Case:
    """A move preferred to `other`, the round that it leads to, and the facts given for it."""

    def __init__(self, round_, move, other):
        self.view = on_turn(round_)
        self.move, self.card, self.other = move, move.card, other
        self.reason = explain(Choice(Position(self.view), move, other))
        self.facts = self.reason.facts
        self.before, self.after = round_, round_.copy()
        self.after.play(move)
        self.kept = [card for card in self.view.hand if card != move.card]
        self.playable = {move.card for move in self.view.legal_moves} - {None}
        self.unseen = [card for card in DECK if card not in (*self.view.hand, *self.view.pile)]
        self.rivals = [seat for seat in range(round_.rules.players) if seat != self.view.seat]

    def says(self, **facts):
        return all(self.facts[name] == value for name, value in facts.items())

    def held(self, suit=None):
        return in_suit(self.kept, suit or self.facts["suit"])

    def hidden(self, suit=None):
        return in_suit(self.unseen, suit or self.facts["suit"])

    def leaves_suit(self):
        return self.says(suit=self.after.suit)

    def counts_held(self):
        return self.leaves_suit() and self.facts["count"] == self.held() > 0

    def is_longest(self):
        return self.counts_held() and self.held() == max(map(self.held, SUITS))

    def counts_rival(self):
        seat = self.facts["seat"]
        return seat in self.rivals and self.says(count=self.view.counts[seat])

    def aims_at_next(self):
        return self.counts_rival() and self.says(seat=self.view.next_seat)

    def sheds_in_time(self):
        return (
            self.counts_rival() and self.facts["count"] <= 2 and self.says(points=self.card.points)
        )

    def holds_back(self, name):
        return self.facts[name] in self.playable and self.facts[name] in self.kept

    def keeps_only(self, name):
        return self.holds_back(name) and Card(self.facts[name]).suit == self.facts["suit"]

    def keeps_eight(self):
        return any(card.rank == "8" and card in self.kept for card in self.playable)

    def drew_on_suit(self):
        suit = self.view.history[0].pile[-1].suit
        for event in self.view.history:
            if isinstance(event, events.Played):
                suit = event.named_suit or event.card.suit
            if event == events.Drew(self.facts["seat"], 1, 0) and self.says(suit=suit):
                return self.leaves_suit() and self.facts["seat"] in self.rivals
        return False

    def chose_other_suit(self):
        plays = [event for event in self.view.history if isinstance(event, events.Played)]
        return any(
            self.says(seat=play.seat, otherSuit=play.named_suit or play.card.suit) for play in plays
        )

    def effect_of(self, name):
        return self.view.rules.effect_of(Card(self.facts[name]))


def in_suit(cards, suit):
    return sum(card.suit == suit and card.rank != "8" for card in cards)


CLAIMS = {
    "go-out": lambda c: c.after.winners == (c.view.seat,),
    "take-penalty": lambda c: not c.playable and c.facts["count"] == c.view.penalty > 0,
    "draw-again": lambda c: c.view.progress.phase == "drawing",
    "must-draw": lambda c: c.view.legal_moves == ("draw",) and c.view.progress.phase == "open",
    "must-pass": lambda c: c.view.legal_moves == ("pass",),
    "save-two": lambda c: c.holds_back("card") and c.effect_of("card") == "draw-two",
    "save-eight": lambda c: c.move == "draw" and c.keeps_eight(),
    "keep-drawn-eight": lambda c: c.move == "pass" and c.view.progress.drawn[0].rank == "8",
    "leave-void": lambda c: c.drew_on_suit() and not c.card,
    "match-big-hand": lambda c: c.counts_rival() and c.facts["count"] > 7,
    "hold-only-card": lambda c: c.keeps_only("card") and c.held() == 1,
    "hold-card": lambda c: c.keeps_only("card") and c.held() > 1,
    "only-eights": lambda c: {card.rank for card in c.view.hand} == {"8"},
    "shed-eight": lambda c: c.sheds_in_time() and c.card.rank == "8",
    "name-void": lambda c: c.drew_on_suit() and c.says(seat=c.after.turn),
    "name-for-last": lambda c: c.kept == [c.facts["card"]] and c.leaves_suit() and c.held() == 1,
    "name-longest": Case.is_longest,
    "name-scarce": lambda c: (
        c.leaves_suit() and c.facts["count"] == c.hidden() == min(map(c.hidden, SUITS))
    ),
    "name-held": Case.counts_held,
    "stack-two": lambda c: c.says(seat=c.after.turn, count=c.after.penalty) and c.after.penalty > 2,
    "two": lambda c: c.aims_at_next() and c.after.penalty == 2,
    "skip": lambda c: c.aims_at_next() and c.after.history[-1] == events.Skipped(c.facts["seat"]),
    "play-again": lambda c: (
        c.after.turn == c.view.seat
        and c.facts["nextCard"] in {move.card for move in c.after.legal_moves()}
    ),
    "reverse": lambda c: c.aims_at_next() and c.after.turn != c.facts["seat"],
    "keep-special": lambda c: c.holds_back("otherCard") and c.effect_of("otherCard"),
    "void": lambda c: c.drew_on_suit() and c.says(seat=c.after.turn),
    "void-keep-eight": lambda c: c.drew_on_suit() and c.keeps_eight(),
    "long-suit": Case.is_longest,
    "avoid-suit": lambda c: c.leaves_suit() and c.chose_other_suit(),
    "scarce-suit": lambda c: c.leaves_suit() and c.facts["count"] == c.hidden() <= 4,
    "harder-suit": lambda c: c.leaves_suit() and c.says(seat=c.after.turn),
    "more-in-suit": Case.counts_held,
    "keep-eight": Case.keeps_eight,
    "keep-pair": lambda c: (
        c.holds_back("otherCard")
        and c.facts["partnerCard"] in set(c.kept) - {c.facts["otherCard"]}
        and c.facts["partnerCard"][0] == c.facts["otherCard"][0]
    ),
    "keep-suit": lambda c: c.keeps_only("otherCard") and c.held() == 1,
    "safe-rank": lambda c: c.says(
        rank=c.card.rank, count=sum(card.rank == c.card.rank for card in c.unseen)
    ),
    "shed-in-time": Case.sheds_in_time,
    "shed-points": lambda c: c.facts["points"] == c.card.points > Card(c.facts["otherCard"]).points,
    "only-card": lambda c: c.playable == {c.card},
    "one-fewer": lambda c: c.card and c.says(count=len(c.kept)),
}


@cache
def cases():
    """Any move might be Hard's, so explain each against the next that is listed."""
    found = []
    for round_ in (*rounds(4), Round.from_cards(Rules(), ["8C 8S", "4H"], "KH")):
        moves = on_turn(round_).legal_moves
        for move, other in zip(moves, moves[1:] + moves[:1], strict=True):
            found.append(Case(round_, move, None if other == move else other))
    return found


def test_every_reason_is_true_and_every_code_is_given():
    for case in cases():
        assert CLAIMS[case.reason.code](case), (case.reason, case.move, case.view)
    assert {case.reason.code for case in cases()} == set(CLAIMS)


def test_a_rival_said_probably_to_lack_a_suit_mostly_does():
    lacking = [
        not in_suit(case.before.hands[case.facts["seat"]], case.facts["suit"])
        for case in cases()
        if "void" in case.reason.code
    ]
    assert len(lacking) > 100
    assert sum(lacking) > 0.7 * len(lacking)


def test_a_suit_said_to_be_harder_to_follow_is():
    holds = Counter()
    for case in cases():
        if case.reason.code == "harder-suit":
            hand = case.before.hands[case.facts["seat"]]
            holds.update(name for name in ("suit", "otherSuit") if in_suit(hand, case.facts[name]))
    assert holds["suit"] < 0.85 * holds["otherSuit"]


def test_a_hint_is_hards_move_with_a_true_reason_that_is_seldom_the_last_resort():
    codes = Counter()
    for round_ in rounds(2):
        view = on_turn(round_)
        hint = coach.hint(view)
        assert hint.move == ai.choose(view, "hard")
        case = Case(round_, hint.move, None)
        case.facts = hint.reason.facts
        assert CLAIMS[hint.reason.code](case), (hint, view)
        codes[hint.reason.code] += len(view.legal_moves) > 1
    assert codes["one-fewer"] < 0.1 * codes.total()
