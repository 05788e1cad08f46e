"""The coach's hints and reviews, as plain data."""

from crazy8 import coach
from crazy8.errors import CodedError
from crazy8.jsontext import Data
from crazy8.match import Match
from crazy8.moves import Move
from crazy8.round import Round
from crazy8.table.log import describe_events
from crazy8.table.snapshot import as_held, position
from crazy8.view import View


def hint(view: View) -> Data:
    """Return Hard's move, and why."""
    advice = coach.hint(view)
    return {"move": advice.move, "reason": _describe_reason(advice.reason)}


class Review:
    """A finished round, replayed for one seat.

    The frames show every hand, but the coach is given only that seat's views.
    """

    def __init__(self, match: Match, number: int, seat: int) -> None:
        if not 1 <= number <= len(match.score_sheet):
            raise CodedError("not-now", f"round {number} has not been played to its end")
        if not 0 <= seat < match.rules.players:
            raise CodedError("bad-request", f"there is no seat {seat}")
        self._moves = match.moves[number - 1]
        self._views: list[View] = []
        self.frames: list[Data] = []
        """The position before each move, and the final one."""
        replay = match.redeal(number)
        for move in (*self._moves, None):
            self._views.append(replay.view(seat))
            self.frames.append(_frame_and_play(replay, move))

    def assess(self, index: int) -> Data:
        """Judge one frame. The page asks frame by frame, so that Python stays free to answer."""
        if not 0 <= index < len(self._views):
            raise CodedError("bad-request", f"there is no frame {index}")
        view = self._views[index]
        had_choice = len(view.legal_moves) > 1
        advice = coach.judge(view, self._moves[index]) if had_choice else None
        return {"chance": coach.chance(view), "advice": advice and _describe_advice(advice)}


def _frame_and_play(replay: Round, move: Move | None) -> Data:
    frame = position(replay.public_view())
    frame["hands"] = [as_held(hand) for hand in replay.hands]
    seen = len(replay.history)
    if move is not None:
        replay.play(move)
    return frame | {"move": move, "events": describe_events(replay.history[seen:])}


def _describe_advice(advice: coach.Advice) -> Data:
    return {"move": advice.move, "reason": _describe_reason(advice.reason), "gain": advice.gain}


def _describe_reason(reason: coach.Reason) -> Data:
    return {"code": reason.code, "facts": dict(reason.facts)}
