"""Read a finished search from one seat's side."""

from tavolino.bots.search.matrix import Solution
from tavolino.games.sumo.bots.search.best_first import Edge, Search
from tavolino.games.sumo.rules.board import BID
from tavolino.specs.parts import Appraisal, Matrix


def search_result(search: Search, seat: int) -> Appraisal:
    edges, battle = search.root.edges, search.root.battle
    if battle is not None:
        return _bids(edges, battle, seat == search.position.mover.seat)
    return Appraisal(
        {search.best_step().action: 1.0},
        {edge.action: edge.value for edge in edges},
        {edge.action: edge.visits + 1 for edge in edges},
    )


def _bids(cells: list[Edge], battle: Solution, attacks: bool) -> Appraisal:
    """Each bid is valued against the rival's own equilibrium mix."""
    own, rival = (battle.rows, battle.columns) if attacks else (battle.columns, battle.rows)
    width = len(battle.columns)
    values: dict[int, float] = {}
    visits: dict[int, int] = {}
    table: list[list[float]] = []
    for bid in range(len(own)):
        value, tried = 0.0, 1
        table.append([])
        for answer, chance in enumerate(rival):
            cell = cells[bid * width + answer if attacks else answer * width + bid]
            table[bid].append(cell.value if attacks else 1.0 - cell.value)
            value += chance * table[bid][answer]
            tried += int(cell.visits)
        values[BID + bid], visits[BID + bid] = min(value, 1.0), tried
    mix = {BID + bid: chance for bid, chance in enumerate(own) if chance > 0.0}
    return Appraisal(mix, values, visits, matrix=Matrix(table, list(rival)))
