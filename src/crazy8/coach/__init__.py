"""Hints and review. Like a computer player, the coach sees one seat's view and nothing else."""

from crazy8.coach.advice import Advice, Hint, Reason
from crazy8.coach.hints import hint
from crazy8.coach.review import chance, judge

__all__ = ["Advice", "Hint", "Reason", "chance", "hint", "judge"]
