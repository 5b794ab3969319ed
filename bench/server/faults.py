"""Kill and freeze things during play, on both databases, and audit it all: `make bench-faults`."""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.faults.injection import POSTGRES_FAULTS, SQLITE_FAULTS, Report, inject_faults
from tests.support.postgres import find_programs


def draw(name: str, weights: dict[str, int], count: int, rng: random.Random) -> Iterator[str]:
    for done, fault in enumerate(rng.choices(list(weights), list(weights.values()), k=count)):
        if done and done % 25 == 0:
            print(f"{name}: {done} of {count}", file=sys.stderr, flush=True)
        yield fault


def run(name: str, file: Path | None, weights: dict[str, int], count: int) -> Report:
    rng = random.Random()
    report = inject_faults(file, draw(name, weights, count, rng), rng)
    print(
        f"{name}: {count} faults ("
        + ", ".join(f"{kind} {times}" for kind, times in report.faults.most_common())
        + ")",
        f"  {report.games:,} games, {report.actions:,} acknowledged actions"
        f" ({report.on_socket:,} on the socket), {report.retries:,} requests sent again",
        f"  {report.not_replicated} more had not reached a replica when it took over",
        f"  {len(report.findings)} games with anything lost, doubled or rewritten",
        *report.findings,
        sep="\n",
        flush=True,
    )
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", "--kills", type=int, default=100, help="on each database")
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    parser.add_argument("--failovers", type=int, default=1, help="their weight; a kill's is 12")
    asked = parser.parse_args()
    if find_programs() is None:
        raise SystemExit("PostgreSQL is not installed: there is no initdb.")
    weights = POSTGRES_FAULTS | {"lagging replica": asked.failovers}
    with tempfile.TemporaryDirectory() as folder:
        runs = {
            "sqlite": ("SQLite, one node", Path(folder, "db"), SQLITE_FAULTS),
            "postgresql": ("PostgreSQL, two nodes", None, weights),
        }
        chosen = [runs[asked.only]] if asked.only else runs.values()
        reports = [run(*each, asked.faults) for each in chosen]
    raise SystemExit(1 if any(report.findings for report in reports) else 0)


if __name__ == "__main__":
    main()
