"""What a run has finished, kept on disk so that the same command resumes it."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tavolino.lab.plan import Entry, build, digest
from tavolino.lab.tally import Sums, Tally, merged

_SECONDS_BETWEEN_SAVES = 0.5


class Account(NamedTuple):
    waiting: list[range]  # the deals of one match that are still to be played
    tally: Tally


class Ledger:
    """Its size depends on the number of matches, not of games."""

    def __init__(self, entries: list[Entry], records: Path | None) -> None:
        self.entries = entries
        self.records = records
        self.builds = [build(entry.match.lineup) for entry in entries]
        self.accounts = [Account([range(entry.deals)], {}) for entry in entries]
        self.can_save = True
        kept_in = records and str(records.resolve())
        job = [[entry.match.stream, entry.deals] for entry in entries], self.builds, kept_in
        self.path = user_cache_path("tavolino") / "lab" / f"{digest(job)}.json"
        self._saved_at, self._unsaved = 0.0, False

    @property
    def games(self) -> int:
        return sum(entry.deals * entry.match.rotations for entry in self.entries)

    @property
    def games_left(self) -> int:
        pairs = zip(self.entries, self.accounts, strict=True)
        return sum(entry.match.rotations * sum(map(len, each.waiting)) for entry, each in pairs)

    def enter(self, index: int, deals: range, tally: Tally) -> None:
        before = self.accounts[index]
        around = [
            piece
            for span in before.waiting
            for piece in (
                range(span.start, min(span.stop, deals.start)),
                range(max(span.start, deals.stop), span.stop),
            )
        ]
        # One assignment, so that Ctrl-C cannot leave a deal both counted and waiting.
        self.accounts[index] = Account(list(filter(None, around)), merged(before.tally, tally))
        self._unsaved = True

    def resume(self) -> None:
        """Take up an earlier run. A missing or damaged file only means playing its games again."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            kept = json.loads(self.path.read_text(encoding="utf-8"))
            if digest(kept["matches"]) == kept["digest"]:
                self.accounts = [
                    Account(
                        [range(*ends) for ends in spans],
                        {key: Sums(*sums) for key, sums in tally.items()},
                    )
                    for spans, tally in kept["matches"]
                ]

    def save_if_due(self) -> None:
        if self._unsaved and time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        matches = [
            [
                [[span.start, span.stop] for span in spans],
                {key: sums.numbers() for key, sums in tally.items()},
            ]
            for spans, tally in self.accounts
        ]
        draft = self.path.with_suffix(f".{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps({"digest": digest(matches), "matches": matches}), "utf-8")
            draft.replace(self.path)
            self.can_save = True
        except OSError:
            self.can_save = False
        self._saved_at, self._unsaved = time.monotonic(), False

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
