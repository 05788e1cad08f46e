"""The page's only way into Python: `handle` takes a JSON request and returns a JSON reply.

A request that changes the game names the revision that it was made against, and a stale one is
refused, so a double tap or a late computer move cannot land. Replies hold codes, never prose.
`web/engine/protocol.d.ts` lists every request and reply.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from crazy8.errors import CodedError, FormatError, OptionError, quote
from crazy8.jsontext import field, read_object
from crazy8.match import Match
from crazy8.table import link, save
from crazy8.table.setup import Setup
from crazy8.table.snapshot import Data, snapshot
from crazy8.table.table import Table

if TYPE_CHECKING:  # The coach is imported on first use, to keep it out of start-up.
    from crazy8.table.coaching import Review

Request = dict[str, Any]


class Bridge:
    """One table, one review and the revision. Each `op` of a request is an `_op_` method."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._review: Review | None = None
        self._revision = 0

    def handle(self, text: str) -> str:
        """Answer a request. A bad one gets `{"error": ...}` and changes nothing."""
        try:
            request = read_object(text)
            name = field(request, "op", str)
            operation = getattr(self, f"_op_{name}", None)
            if operation is None:
                return _error("bad-request", f"{quote(name)} is not an operation")
            return json.dumps(operation(request))
        except OptionError as error:
            return _error("bad-option", error.message, option=error.code)
        except FormatError as error:
            return _error("bad-request", error.message)
        except CodedError as error:
            return _error(error.code, error.message)

    def _op_link(self, request: Request) -> Data:
        parts = field(request, "parts", dict)
        setup, seed = link.read({name: field(parts, name, str) for name in parts})
        return {"setup": setup.to_data(), "seed": seed}

    def _op_new(self, request: Request) -> Data:
        setup = Setup.from_data(field(request, "setup", dict))
        return self._commit(Table(setup, Match(setup.rules, field(request, "seed", str))))

    def _op_load(self, request: Request) -> Data:
        return self._commit(_read_save(request))

    def _op_check(self, request: Request) -> Data:
        return _keepsake(_read_save(request))

    def _op_save(self, request: Request) -> Data:
        return _keepsake(self._table_at(request))

    def _op_play(self, request: Request) -> Data:
        table = self._table_at(request)
        table.play(field(request, "move", str))
        return self._commit(table)

    def _op_step(self, request: Request) -> Data:
        table = self._table_at(request)
        table.step()
        return self._commit(table)

    def _op_reveal(self, request: Request) -> Data:
        table = self._table_at(request)
        table.reveal()
        return self._commit(table)

    def _op_next(self, request: Request) -> Data:
        table = self._table_at(request)
        table.next_round()
        return self._commit(table)

    def _op_undo(self, request: Request) -> Data:
        table = self._table_at(request)
        table.undo()
        return self._commit(table)

    def _op_hint(self, request: Request) -> Data:
        from crazy8.table.coaching import hint

        table = self._table_at(request)
        return {"hint": hint(table.view_for_hint()), **self._commit(table)}

    def _op_review(self, request: Request) -> Data:
        from crazy8.table.coaching import Review

        match = _read_save(request).match
        self._review = Review(match, field(request, "round", int), field(request, "seat", int))
        return {"frames": self._review.frames}

    def _op_assess(self, request: Request) -> Data:
        if self._review is None:
            raise CodedError("no-review", "no round is under review")
        return self._review.assess(field(request, "frame", int))

    def _table_at(self, request: Request) -> Table:
        revision = field(request, "revision", int)
        if self._table is None:
            raise CodedError("no-game", "no game has been dealt or loaded")
        if revision != self._revision:
            raise CodedError("stale", f"the game has moved on to revision {self._revision}")
        return self._table

    def _commit(self, table: Table) -> Data:
        self._table = table
        self._revision += 1
        return {"revision": self._revision, "table": snapshot(table, table.viewer)}


def _read_save(request: Request) -> Table:
    text = field(request, "save", str)
    try:
        return save.loads(text)
    except FormatError as error:
        code = "newer-save" if error.code == "newer" else "damaged-save"
        raise CodedError(code, error.message) from None


def _keepsake(table: Table) -> Data:
    """Return what the page stores. No other reply holds the seed."""
    return {
        "save": save.dumps(table),
        "seed": table.match.seed,
        "link": link.write(table.setup, table.match.seed),
        "preview": snapshot(table, table.resting_viewer),
    }


def _error(code: str, message: str, **details: str) -> str:
    return json.dumps({"error": {"code": code, "message": message, **details}})


handle = Bridge().handle
