"""Mine the puzzles, prove each a second time by brute force, and write them into the source tree.

    python -m tools.puzzles [GAME…]

The puzzles that are there are proved again and kept, unless --afresh. Use a compiled build.
"""

import argparse
from collections import Counter
from pathlib import Path

from rich.progress import track

from tavolino.coach.puzzles import read_puzzles
from tavolino.core.rng import Rng
from tools.puzzles.mining import Collection, Miner
from tools.puzzles.sicilianos import miner as sicilianos
from tools.puzzles.sumo import miner as sumo

MINERS: dict[str, Miner] = {"sumo": sumo, "sicilianos": sicilianos}
SOURCE = Path(__file__).parents[2] / "src/tavolino/games"


def game_rng(game: str, seed: int, number: int) -> Rng:
    return Rng(f"{game} {seed} {number}")


def mine(game: str, seed: int, games: int | None, afresh: bool, file: Path) -> None:
    miner = MINERS[game]
    found = Collection(miner)
    if file.exists() and not afresh:
        earlier = read_puzzles(game, file.read_text(encoding="utf-8"))
        for lost in found.keep(track(earlier, f"Keeping {game}")):
            print(f"Puzzle {lost} no longer qualifies, and is dropped.")
    for number in track(range(miner.GAMES if games is None else games), f"Mining {game}"):
        found.mine(game_rng(game, seed, number))
    written = found.dumps()
    puzzles = read_puzzles(game, written)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    for puzzle in track(puzzles, f"Checking {game}"):
        miner.check(puzzle)
    file.write_text(written, encoding="utf-8")
    grades = Counter(puzzle.grade for puzzle in puzzles)
    print(f"Wrote {len(puzzles)} puzzles to {file}. By grade: {dict(grades)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game", nargs="*", help=f"any of {', '.join(MINERS)}; all by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, help="how many games to look through")
    parser.add_argument("--afresh", action="store_true")
    asked = parser.parse_args()
    for name in set(asked.game) - set(MINERS):
        parser.error(f"there is no miner for {name!r}")
    for name in asked.game or MINERS:
        mine(name, asked.seed, asked.games, asked.afresh, SOURCE / name / "puzzles.json")
