import pytest


@pytest.fixture
def served(group):
    """Ada has served a poisoned goblet to Bo, at a table of three."""
    table = group("wine", 3, first=0)
    table.act(0, "serve poisoned 1")
    return table
