"""Compile the rules and the search with mypyc, all or nothing.

Editable installs stay interpreted, so that no stale binary hides an edit. TAVOLINO_COMPILE=0 skips
the compiler; TAVOLINO_COMPILE=1 makes a failure to compile fail the install. The last engine that
was built is kept in build/engine, and is used again until the Python that it came from changes.
"""

import hashlib
import os
import shutil
import sys
import sysconfig
from functools import cache
from importlib.metadata import version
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
# All that compiled modules import.
INPUTS = ("core", "specs", "bots", "games")
CACHE = Path("build/engine")
WANTED = os.environ.get("TAVOLINO_COMPILE")


class BuildEngine(build_ext):
    def run(self) -> None:
        self._discard()  # whatever an earlier build left in build/
        self.parallel = os.cpu_count()
        try:
            super().run()
        except Exception as fault:
            self._discard()
            self.extensions = []
            _go_on_interpreted(fault)
        if self.extensions and not _cached().exists():
            self._keep()

    def build_extension(self, extension: Extension) -> None:
        if not extension.sources:
            built = Path(self.get_ext_fullpath(extension.name))
            built.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(_cached() / extension.name, built)
            return
        if self.compiler.compiler_type != "msvc":
            # Fused multiply-add rounds differently, and a seed must play alike everywhere.
            # Without the PLT, each call into Python is one jump shorter.
            flags = ["-ffp-contract=off", "-fno-plt"]
            if "gcc" in os.environ.get("CC", sysconfig.get_config_var("CC")):
                # The engine is one C file, so that calls are inlined. This uses every core on it.
                flags.append("-flto=auto")
                extension.extra_link_args = [*extension.extra_link_args, *flags]
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        super().build_extension(extension)

    def _keep(self) -> None:
        shutil.rmtree(CACHE, ignore_errors=True)
        draft = CACHE / "draft"
        draft.mkdir(parents=True)
        for extension in self.extensions:
            shutil.copy(self.get_ext_fullpath(extension.name), draft / extension.name)
        draft.rename(_cached())

    def _discard(self) -> None:
        for binary in Path(self.build_lib).rglob("*"):
            if binary.suffix in (".so", ".pyd"):
                binary.unlink()


@cache
def _cached() -> Path:
    tools = sys.version, sysconfig.get_platform(), version("mypy")
    digest = hashlib.sha256(repr((tools, os.environ.get("CC"), os.environ.get("CFLAGS"))).encode())
    sources = sorted(file for folder in INPUTS for file in (SOURCE / folder).rglob("*.py"))
    for file in (Path(__file__), *sources):
        digest.update(file.name.encode() + file.read_bytes())
    return CACHE / digest.hexdigest()[:16]


def _go_on_interpreted(fault: BaseException) -> None:
    if WANTED == "1":
        raise fault
    print(f"The engine cannot be compiled here, and will be interpreted: {fault}", file=sys.stderr)


def _engine() -> list[Extension]:
    if WANTED == "0" or not {"bdist_wheel", "build"} & set(sys.argv):
        return []
    if _cached().exists():
        return [Extension(binary.name, []) for binary in sorted(_cached().iterdir())]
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
