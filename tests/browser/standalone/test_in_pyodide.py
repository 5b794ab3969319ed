"""What needs the site's tools, but no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def test_the_stored_playthroughs_come_out_the_same_in_pyodide(site):
    command = ["node", "tools/site/pyodide.mjs", "tests/playthroughs/in_pyodide.py"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(": the same") == len(list(ROOT.glob("tests/playthroughs/stored/*")))


def test_the_workflow_that_publishes_the_site_passes_actionlint():
    program = shutil.which("actionlint") or shutil.which(
        "actionlint", path=ROOT / "build/programs/bin"
    )
    if not program:
        pytest.skip("actionlint is not installed")
    done = subprocess.run(
        [program, *ROOT.glob(".github/workflows/*")], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")
