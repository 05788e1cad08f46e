"""Each reason has its sentence in each language."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serializer

from tests.coach.test_reasons import cases
from tools.make.texts import LANGUAGES

LOCALES = Path(__file__).parents[2] / "web" / "locales"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_messages_are_the_reasons_and_use_exactly_their_facts(language):
    entries = parse((LOCALES / language / "coach.ftl").read_text(encoding="utf-8")).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    variables = {
        entry.id.name: set(re.findall(r"\$(\w+)", serializer.serialize_pattern(entry.value)))
        for entry in entries
        if isinstance(entry, ast.Message)
    }
    assert variables == {f"reason-{case.reason.code}": set(case.facts) for case in cases()}
