"""Kill nodes at random during play, on both databases, and audit it all: `make bench-faults`."""

import argparse
import random
import tempfile
from pathlib import Path

from tests.server.faults import storm
from tests.storage.postgres import Postgres, find_programs


def show(name, kills, report):
    print(
        f"{name}: {kills} kills, {report.games:,} games, {report.actions:,} acknowledged actions,"
        f" {report.retries:,} requests sent again, {len(report.faults)} faults",
        *report.faults,
        sep="\n",
        flush=True,
    )
    return len(report.faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each database")
    kills, rng = parser.parse_args().kills, random.Random()
    if find_programs() is None:
        raise SystemExit("PostgreSQL is not installed: there is no initdb.")
    with tempfile.TemporaryDirectory() as folder:
        faults = show("SQLite", kills, storm(Path(folder, "tavolino.db"), kills, None, rng))
    with Postgres() as postgres:
        report = storm(postgres.new_database(), kills, postgres, rng)
        faults += show("PostgreSQL, two nodes, crashed once", kills, report)
    raise SystemExit(1 if faults else 0)


if __name__ == "__main__":
    main()
