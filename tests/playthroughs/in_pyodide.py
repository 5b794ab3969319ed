"""Compare the stored playthroughs with Pyodide's. tools/site/pyodide.mjs runs it."""

import sys

sys.path += ["src", "build/site-parts/packages"]

from tests.playthroughs.writing import STORED, WRITERS, written

for title in WRITERS:
    same = written(title) == (STORED / f"{title}.txt").read_text(encoding="utf-8")
    print(f"{title}: {'the same' if same else 'different'}")
