"""What a run has finished, kept on disk so that the same command resumes it."""

import json
import os
import time
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from platformdirs import user_cache_path

from tavolino.lab.plan import Entry, build, digest
from tavolino.lab.tally import Sums, Tally, merge

_SECONDS_BETWEEN_SAVES = 0.5


class Ledger:
    """Its size depends on the number of matches, not of games."""

    def __init__(self, entries: list[Entry], records: Path | None) -> None:
        self.entries = entries
        self.records = records
        self.builds = [build(entry.match.lineup) for entry in entries]
        self.tallies: list[Tally] = [{} for _ in entries]
        self.waiting = [[range(entry.deals)] for entry in entries]
        self.can_save = True
        kept_in = records and str(records.resolve())
        job = [[entry.match.stream, entry.deals] for entry in entries], self.builds, kept_in
        self.path = user_cache_path("tavolino") / "lab" / f"{digest(job)}.json"
        self._saved_at = 0.0

    @property
    def games(self) -> int:
        return sum(entry.deals * entry.match.rotations for entry in self.entries)

    @property
    def games_left(self) -> int:
        pairs = zip(self.entries, self.waiting, strict=True)
        return sum(entry.match.rotations * sum(map(len, spans)) for entry, spans in pairs)

    def enter(self, index: int, deals: range, tally: Tally) -> None:
        merge(self.tallies[index], tally)
        around = [
            piece
            for span in self.waiting[index]
            for piece in (
                range(span.start, min(span.stop, deals.start)),
                range(max(span.start, deals.stop), span.stop),
            )
        ]
        self.waiting[index] = [span for span in around if span]
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def resume(self) -> None:
        """Take up an earlier run. A missing or damaged file only means playing its games again."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            kept = json.loads(self.path.read_text(encoding="utf-8"))
            if digest(kept["matches"]) == kept["digest"]:
                self.waiting = [[range(*ends) for ends in spans] for spans, _ in kept["matches"]]
                self.tallies = [
                    {key: Sums(*sums) for key, sums in tally.items()}
                    for _, tally in kept["matches"]
                ]

    def save(self) -> None:
        matches = [
            [
                [[span.start, span.stop] for span in spans],
                {key: astuple(sums) for key, sums in tally.items()},
            ]
            for spans, tally in zip(self.waiting, self.tallies, strict=True)
        ]
        draft = self.path.with_suffix(f".{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps({"digest": digest(matches), "matches": matches}), "utf-8")
            draft.replace(self.path)
            self.can_save = True
        except OSError:
            self.can_save = False
        self._saved_at = time.monotonic()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
