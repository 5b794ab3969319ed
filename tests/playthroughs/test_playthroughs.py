"""What each seat sees, and how `hard` plays from a seed, are as they were when stored."""

import pytest

from tests.playthroughs.writing import STORED, WRITERS, written


@pytest.mark.parametrize("title", WRITERS)
def test_a_playthrough_is_as_stored(title):
    stored = (STORED / f"{title}.txt").read_text(encoding="utf-8")
    assert written(title).splitlines() == stored.splitlines()
