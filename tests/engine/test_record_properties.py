"""Any match reads back, and no text makes `record.loads` fail with anything but its own error."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy8 import record
from crazy8.errors import FormatError
from tests.engine.positions import FAMILY, finished_match, snapshot
from tests.engine.strategies import damaged, matches, seeded

TEXT = record.dumps(finished_match(FAMILY, "damage"))


def check_loads_or_explains(text):
    try:
        match = record.loads(text)
    except FormatError as error:
        explanation = str(error)
    else:
        assert record.loads(record.dumps(match)).moves == match.moves
        return
    assert 0 < len(explanation) < 300


@seeded(100)
@given(matches())
def test_any_match_reads_back(match):
    loaded = record.loads(record.dumps(match))
    assert (loaded.seed, loaded.score_sheet) == (match.seed, match.score_sheet)
    assert snapshot(loaded.round) == snapshot(match.round)


@seeded(300)
@given(st.text(st.characters()) | st.binary() | st.text('{}[]":,\\01 '))
def test_any_text_loads_or_says_why_not(text):
    check_loads_or_explains(text)


@seeded(600)
@given(damaged(TEXT), st.sampled_from([None, "utf-8", "utf-16"]))
def test_a_damaged_record_loads_or_says_why_not(text, encoding):
    check_loads_or_explains(text.encode(encoding, "surrogatepass") if encoding else text)


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(TEXT)):
        with pytest.raises(FormatError, match="cut short"):
            record.loads(TEXT[:length])
