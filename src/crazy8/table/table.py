"""Who sits where, who is looking, and whose move the game waits for."""

from collections.abc import Iterator
from typing import Literal

from crazy8 import ai
from crazy8.errors import IllegalMoveError
from crazy8.match import Match
from crazy8.moves import PASS
from crazy8.round import Round
from crazy8.table.setup import PERSON, Setup
from crazy8.view import PublicView, View

Stage = Literal["your-turn", "computer", "forced", "cover", "handover", "round-over", "match-over"]
"""What the game waits for. `computer`, `forced` and `cover` wait only for `Table.step`."""


class Table:
    """A match in progress, seen by at most one person at a time."""

    def __init__(self, setup: Setup, match: Match, *, assisted: bool = False) -> None:
        self.setup = setup
        self.match = match
        self.assisted = assisted
        """Whether an undo or a hint was used."""
        self.viewer = self.resting_viewer
        """The seat whose hand is on show, if any."""

    @property
    def resting_viewer(self) -> int | None:
        """Whose hand shows without their asking: nobody's, when people share the device."""
        people = self.setup.people
        return people[0] if len(people) == 1 else None

    def stage(self, viewer: int | None) -> Stage:
        """Return what the game waits for while `viewer` is looking."""
        round_ = self.match.round
        if round_.is_over:
            return "match-over" if self.match.is_over else "round-over"
        if viewer == round_.turn:
            return "forced" if _is_forced(round_) else "your-turn"
        if viewer != self.resting_viewer:
            return "cover"
        return "handover" if self.setup.seats[round_.turn] == PERSON else "computer"

    def view(self, viewer: int | None) -> PublicView:
        """Return what `viewer`, or with `None` an onlooker, knows."""
        return self.match.round.public_view() if viewer is None else self.match.view(viewer)

    def play(self, move: str) -> None:
        """Make the viewer's move."""
        self._expect("your-turn", "forced")
        self.match.play(move)

    def step(self) -> None:
        """Do the next thing that needs no person's choice."""
        stage = self._expect("computer", "forced", "cover")
        if stage == "computer":
            self._play_computer_turn()
        elif stage == "forced":
            self.match.play(self.match.round.legal_moves()[0])
        else:
            self.viewer = None

    def reveal(self) -> None:
        """Show the hand of the person on turn, who now holds the device."""
        self._expect("handover")
        self.viewer = self.match.round.turn

    def next_round(self) -> None:
        """Deal the next round."""
        self.match.next_round()
        self.viewer = self.resting_viewer

    @property
    def can_undo(self) -> bool:
        """Whether a lone person has made a decision in a round that is still open."""
        return next(self._decisions(), None) is not None

    def undo(self) -> None:
        """Go back to the person's previous decision."""
        decisions = list(self._decisions())
        if not decisions:
            raise IllegalMoveError("nothing-to-undo", "there is no decision to take back")
        self.match.rewind(decisions[-1])
        self.assisted = True

    def view_for_hint(self) -> View:
        """Return the view that a hint is made from, and count the game as assisted."""
        self._expect("your-turn")
        self.assisted = True
        return self.match.view(self.match.round.turn)

    def _play_computer_turn(self) -> None:
        """Play a whole turn at once: a pause after a draw would show that the card fits."""
        round_ = self.match.round
        seat = round_.turn
        while round_.turn == seat and not round_.is_over:
            move = ai.choose(round_.view(seat), self.setup.seats[seat])
            round_.play(move)
            if move.card is not None:
                return

    def _decisions(self) -> Iterator[int]:
        """Yield how many moves came before each decision that can be taken back."""
        if self.resting_viewer is None or self.match.round.is_over:
            return
        replay = self.match.redeal(self.match.round.number)
        for index, move in enumerate(self.match.round.moves):
            if replay.turn == self.resting_viewer and not _is_forced(replay):
                yield index
            replay.play(move)

    def _expect(self, *stages: Stage) -> Stage:
        stage = self.stage(self.viewer)
        if stage not in stages:
            raise IllegalMoveError("not-now", f"that cannot be done at the stage {stage!r}")
        return stage


def _is_forced(round_: Round) -> bool:
    """Whether the move makes itself: drawing on after a misfit, or passing with no choice."""
    view = round_.view(round_.turn)
    is_drawing = view.progress is not None and view.progress.phase == "drawing"
    return is_drawing or view.legal_moves == (PASS,)
