"""Running the build's JavaScript steps."""

import json
import subprocess
from pathlib import Path

from tools.environment import ROOT, ToolError, find_node_tool


def run_script(name: str, request: object) -> bytes:
    """Run a script of this folder with JSON on its standard input, and return its output."""
    result = subprocess.run(
        [find_node_tool("node"), Path(__file__).with_name(name)],
        input=json.dumps(request).encode(),
        stdout=subprocess.PIPE,
        cwd=ROOT,
        check=False,
    )
    if result.returncode:
        raise ToolError(f"The build step {name} failed.")
    return result.stdout
