import pytest

from tavolino.specs import describe


@pytest.fixture
def table(visit, group):
    """`table(game)` opens a real table page, on which `positions.show` can put any position."""

    def open_table(game, theme="classic", **device):
        page = visit(group(game, describe(game)["min_players"], theme=theme).link(0), **device)
        page.wait_for_selector(".game-area[data-status=playing] .tabletop")
        return page

    return open_table
