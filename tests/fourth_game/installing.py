"""Add Traps to a copy of the package: one more folder, and one more line."""

import shutil
from pathlib import Path

import tavolino


def install(folder):
    """Gives the variables under which Python finds the copy."""
    package = folder / "tavolino"
    # A new game is compiled with the rest or not at all, and compiling would take minutes.
    binaries = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(tavolino.__file__).parent, package, ignore=binaries)
    shutil.copytree(Path(__file__).with_name("traps"), package / "games" / "traps")
    with (package / "games" / "__init__.py").open("a") as registry:
        registry.write("from tavolino.games import traps\n")
    return {"PYTHONPATH": str(folder)}
