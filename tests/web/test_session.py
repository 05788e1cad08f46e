"""The play loop's races and timing, which are written for Node's own test runner."""

import subprocess
from pathlib import Path

import pytest

from tools.environment import find_node_tool

FOLDER = Path(__file__).with_name("session")


@pytest.mark.parametrize("name", ["races", "timing"])
def test_the_session(name):
    command = [find_node_tool("node"), "--test", FOLDER / f"{name}.test.js"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
