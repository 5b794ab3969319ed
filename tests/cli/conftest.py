import io

import pytest

from tavolino.cli.app import run


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(line, *more, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code = run([*line.split(), *map(str, more)])
        return code, *capsys.readouterr()

    return call
