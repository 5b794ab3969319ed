"""Find and run the programs that the browser tests need."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest


def program(*names):
    """The first of these that is installed. With none, the test is skipped."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]}")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
