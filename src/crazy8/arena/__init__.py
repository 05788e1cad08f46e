"""Levels, rivals or your own functions, against each other on the same deals from every seat."""

from crazy8.arena.contest import compete
from crazy8.arena.players import Player
from crazy8.arena.results import Result, Standing

__all__ = ["Player", "Result", "Standing", "compete"]
