"""A host and its guests under Node, with the real engine and only WebRTC stood in for."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.environment import ROOT, find_node_tool

FOLDER = Path(__file__).with_name("devices")


@pytest.mark.parametrize("name", ["codes", "playing", "seating"])
def test_several_devices(name):
    command = [find_node_tool("node"), "--test", FOLDER / f"{name}.test.js"]
    environment = os.environ | {"CRAZY8_PYTHON": sys.executable, "PYTHONPATH": str(ROOT / "src")}
    run = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    assert run.returncode == 0, run.stdout + run.stderr
