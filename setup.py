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
# The hot paths. What is left out is cold, or needs Python's full object model.
COMPILED = {
    "core": "bits episode game history log playout position rng rules sampler standings tensor "
    "trailing_log",
    "bots/search": "ismcts matrix network",
    "games/*/rules": "*",
    "games/*/tensors": "observation",
    "games/sumo/solver": "alpha_beta proofs terrain tree",
    "games/sumo/bots": "beginner small_net",
    "games/sumo/bots/nnue": "accumulator evaluator inputs",
    "games/sumo/bots/search": "*",
    "games/sicilianos/knowledge": "*",
    "games/sicilianos/bots": "beginner reading",
    "games/sicilianos/bots/rollouts": "opponent_model policy search small_net tactics weights",
    "games/sicilianos/bots/level8": "batched_playouts perceptron rewind",
    "games/sicilianos/bots/level8/features": "*",
}
# No `*` takes in these.
COLD = {"__init__", "options", "picture", "schema"}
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

    patterns = [f"{folder}/{name}.py" for folder in COMPILED for name in COMPILED[folder].split()]
    files = sorted(file for pattern in patterns for file in SOURCE.glob(pattern))
    compiled = [str(file) for file in files if file.stem not in COLD]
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
