import pytest

from crazy8.deal import arrange
from tests.bridge.client import new_game


@pytest.fixture
def rigged(monkeypatch):
    """Start a game from named cards, which stand for every deal until the next call."""

    def start(hands, pile, stock="", turn=0, **setup):
        def deal(rules, *_):
            return arrange(rules, hands, pile, stock)

        monkeypatch.setattr("crazy8.match.deal", deal)
        monkeypatch.setattr("crazy8.match.first_seat", lambda *_: turn)
        return new_game(**setup)

    return start
