"""A table as versioned JSON: a match's record, and who sat where."""

import json

from crazy8 import record
from crazy8.errors import FormatError, OptionError
from crazy8.jsontext import check_format, field, read_object
from crazy8.table.setup import Setup
from crazy8.table.table import Table

FORMAT = "crazy8-game"
VERSION = 1


def dumps(table: Table) -> str:
    """Return the table as JSON text."""
    return json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "preset": table.setup.preset,
            "seats": table.setup.seats,
            "assisted": table.assisted,
            "record": record.to_data(table.match),
        }
    )


def loads(text: str) -> Table:
    """Return the table that `text` holds, or raise a `FormatError` that says why not."""
    data = read_object(text)
    check_format(data, FORMAT, VERSION)
    match = record.from_data(field(data, "record", dict))
    try:
        setup = Setup(field(data, "preset", str), match.rules, tuple(field(data, "seats", list)))
    except OptionError as error:
        raise FormatError("damaged", str(error)) from None
    return Table(setup, match, assisted=field(data, "assisted", bool))
