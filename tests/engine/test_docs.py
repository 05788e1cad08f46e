"""The manual's examples run, and its table of presets is true."""

import ast
import doctest
from pathlib import Path

import pytest

from crazy8 import Rules

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_of_the_python_api_run():
    page = DOCS / "python-api.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize(("column", "preset"), [(-3, "classic"), (-2, "action"), (-1, "family")])
def test_the_table_of_options_gives_the_presets(column, preset):
    page = (DOCS / "rules.md").read_text(encoding="utf-8")
    section = page.split("## Options")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    rows = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]
    documented = {row[0]: ast.literal_eval(row[column]) for row in rows}
    assert documented == Rules.preset(preset).options()
