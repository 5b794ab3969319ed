import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("line", ["solve wine --set players=2", "play wine"])
def test_a_command_whose_reader_has_left_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with os.fdopen(writer) as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "tavolino", *line.split()],
            stdin=subprocess.DEVNULL,
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=buffered,
            check=False,
        )
    assert done.returncode == 1
    assert b"BrokenPipeError" not in done.stderr
