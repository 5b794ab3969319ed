"""Compile the rules and the search with mypyc, all or nothing.

Editable installs stay interpreted, so that no stale binary hides an edit. TAVOLINO_COMPILE=0 skips
the compiler; TAVOLINO_COMPILE=1 makes a failure to compile fail the install.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/tavolino")
FOLDERS = [
    *["core", "bots/search", "games/*/rules"],
    *["games/sumo/bots", "games/sicilianos/bots", "games/sicilianos/bots/learned"],
]
FILES = [*(f"{folder}/*.py" for folder in FOLDERS), "games/*/tensor.py"]
# Off the hot path, or in need of Python's full object model.
INTERPRETED = {
    *["__init__", "build", "errors", "files", "habits", "levels", "networks"],
    *["options", "picture", "pupils", "schema", "text", "traits"],
}
WANTED = os.environ.get("TAVOLINO_COMPILE")


class BuildEngine(build_ext):
    def run(self) -> None:
        self._discard()  # whatever an earlier build left in build/
        try:
            super().run()
        except Exception as fault:
            self._discard()
            self.extensions = []
            _go_on_interpreted(fault)

    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            # Fused multiply-add rounds differently, and a seed must play alike everywhere.
            # Without the PLT, each call into Python is one jump shorter.
            flags = ["-ffp-contract=off", "-fno-plt"]
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        super().build_extension(extension)

    def _discard(self) -> None:
        for binary in Path(self.build_lib).rglob("*"):
            if binary.suffix in (".so", ".pyd"):
                binary.unlink()


def _go_on_interpreted(fault: BaseException) -> None:
    if WANTED == "1":
        raise fault
    print(f"The engine cannot be compiled here, and will be interpreted: {fault}", file=sys.stderr)


def _engine() -> list[Extension]:
    if WANTED == "0" or not {"bdist_wheel", "build"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    files = sorted(file for pattern in FILES for file in SOURCE.glob(pattern))
    compiled = [str(file) for file in files if file.stem not in INTERPRETED]
    try:
        return mypycify(
            ["--follow-imports=silent", "--ignore-missing-imports", *compiled],
            opt_level="3",
            debug_level="0",
            group_name="tavolino.engine",
        )
    except SystemExit as fault:
        _go_on_interpreted(fault)
        return []


setup(ext_modules=_engine(), cmdclass={"build_ext": BuildEngine})
