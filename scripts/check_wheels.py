"""Check that an install needs no compiler on any supported system, and that our floors work.

It asks the package index, so `make check-wheels` runs it and CI does not.
"""

import itertools
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
# Not openspiel, which is an extra of its own because it has wheels for fewer systems.
EXTRAS = ["dask", "gymnasium", "lab", "pettingzoo", "postgres"]
# Between them, these put every dependency to work.
SMOKE_TESTS = [
    "tests/adapters/test_environments.py",
    "tests/adapters/test_seat_command.py",
    "tests/cli/test_play_and_replay.py",
    "tests/records/test_records.py",
    "tests/lab/test_command.py",
    "tests/lab/test_dask.py",
    "tests/server/test_operating.py",
    "tests/runtime/test_notifier.py",
    "tests/api/test_socket.py",
    "tests/api/test_study.py",
    "tests/storage",
    "tests/api/test_tournaments.py",
    "tests/wording/test_languages.py",
    "tests/wording/test_po_files.py",
    "tests/workers",
]
PURE = "--no-binary=http-ece"  # It has no wheel, and needs no compiler.
TEST_TOOLS = ["httpx", "hypothesis", "pytest"]
UV = [sys.executable, "-m", "uv", "--system-certs"]


def resolve(python: str, system: str, *flags: str) -> subprocess.CompletedProcess[str]:
    command = [*UV, "pip", "compile", "pyproject.toml"]
    command += ["--only-binary=:all:", "--no-header", "--no-annotate", f"--python={sys.executable}"]
    command += [PURE]
    command += [f"--python-version={python}", f"--python-platform={system}", *flags]
    command += [f"--extra={extra}" for extra in EXTRAS]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def missing_wheels() -> list[str]:
    return [
        f"Python {python} on {system}: {' '.join(answer.stderr.split())}"
        for python, system in itertools.product(PYTHONS, SYSTEMS)
        if (answer := resolve(python, system, "--constraint=constraints.txt")).returncode
    ]


def false_floors() -> list[str]:
    answer = resolve(PYTHONS[0], SYSTEMS[0], "--resolution=lowest-direct")
    if answer.returncode:
        return [answer.stderr]
    lowest = dict(line.split("==") for line in answer.stdout.split())
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = itertools.chain(
        project["dependencies"], *map(project["optional-dependencies"].get, EXTRAS)
    )
    return [
        f"{requirement}: the lowest that can be installed is {version}"
        for requirement in map(Requirement, lines)
        if (version := lowest.get(canonicalize_name(requirement.name)))
        for limit in requirement.specifier
        if limit.operator == ">=" and Version(limit.version) != Version(version)
    ]


def failing_floors() -> list[str]:
    """Install the lowest version of each dependency, and run the smoke tests on the checkout."""
    with tempfile.TemporaryDirectory() as folder:
        python = str(Path(folder, "bin", "python"))
        install = [*UV, "pip", "install", f"--python={python}", "--only-binary=:all:", PURE]
        floors = ["--resolution=lowest-direct", "--requirements=pyproject.toml"]
        variables = os.environ | {"PYTHONPATH": str(Path("src").absolute())}
        for command in (
            [*UV, "venv", f"--python={sys.executable}", folder],
            [*install, *floors, *(f"--extra={extra}" for extra in EXTRAS)],
            [*install, *TEST_TOOLS],
            [python, "-m", "pytest", "--quiet", "--tb=short", *SMOKE_TESTS],
        ):
            if subprocess.run(command, env=variables).returncode:
                return [f"On the floors, this failed: {' '.join(command)}"]
    return []


if __name__ == "__main__":
    sys.exit("\n".join(missing_wheels() + false_floors() + failing_floors()) or None)
