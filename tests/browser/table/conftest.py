import pytest


@pytest.fixture
def served(party):
    """Ada has served a poisoned goblet to Bo, at a table of three."""
    table = party("wine", 3, first=0)
    table.act(0, "serve poisoned 1")
    return table
