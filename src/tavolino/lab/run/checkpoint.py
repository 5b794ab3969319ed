"""What a run has finished, kept on disk so that the same command resumes it."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tavolino.core.errors import TavolinoError
from tavolino.core.files import check_unused, replace_file, write_file
from tavolino.lab.plan import Experiment, build, digest
from tavolino.lab.run.batches import Batch, Keep
from tavolino.lab.run.spool import Spool
from tavolino.lab.stats.totals import MatchTotals, Totals

_SECONDS_BETWEEN_SAVES = 0.5
_PLAY_PER_SAVE = 20  # so that saving a large sweep takes a twentieth of the time at most


class Progress(NamedTuple):
    waiting: list[range]  # the deals of one series that are still to be played
    totals: Totals


class Checkpoint:
    """Its size is bounded by the number of matches, unless a row of every game is wanted."""

    def __init__(
        self,
        experiment: Experiment,
        records: Path | None = None,
        rows: bool = False,
        overwrite: bool = False,
    ) -> None:
        self.experiment = experiment
        self.records = records
        self._overwrite = overwrite
        self.keep = Keep(records is not None, rows)
        self.builds = [build(series.bots) for series in experiment.series]
        self.progress = [
            Progress([range(max(series.deals))], Totals([MatchTotals() for _ in series.matches]))
            for series in experiment.series
        ]
        self.games = self.games_left
        self.can_save = True
        matches = [[[m.stream for m in each.matches], each.deals] for each in experiment.series]
        job = matches, self.builds, records and str(records.resolve()), rows
        self.path = user_cache_path("tavolino") / "lab" / f"{digest(job)}.json"
        self.spool = Spool(self.path.with_suffix(".sqlite"))
        self._next_save, self._unsaved = 0.0, False

    @property
    def games_left(self) -> int:
        return self._games_in([each.waiting for each in self.progress])

    def _games_in(self, waiting: list[list[range]]) -> int:
        pairs = zip(self.experiment.series, waiting, strict=True)
        return sum(series.games_in(span) for series, spans in pairs for span in spans)

    def add(self, index: int, deals: range, batch: Batch) -> None:
        for name, record in batch.records.items():
            file = Path(self.records or "", name)
            if not self._overwrite:
                check_unused(file, record)  # A resumed run plays some of its games again.
            write_file(file, record)
        if batch.rows:
            self.spool.add(index, batch.rows)
        before = self.progress[index]
        around = [
            piece
            for span in before.waiting
            for piece in (
                range(span.start, min(span.stop, deals.start)),
                range(max(span.start, deals.stop), span.stop),
            )
        ]
        # One assignment, so that Ctrl-C cannot leave a deal both counted and waiting.
        self.progress[index] = Progress(list(filter(None, around)), before.totals + batch.totals)
        self._unsaved = True

    def resume(self) -> None:
        """Take up an earlier run. A missing or damaged file only means playing its games again."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            kept = json.loads(self.path.read_text(encoding="utf-8"))
            progress = [
                Progress([range(*ends) for ends in spans], Totals.from_json(totals))
                for spans, totals in kept["series"]
            ]
            done = self.games - self._games_in([each.waiting for each in progress])
            has_rows = not self.keep.rows or len(self.spool) >= done
            if digest(kept["series"]) == kept["digest"] and has_rows:
                self.progress = progress

    def save_if_due(self) -> None:
        if self._unsaved and time.monotonic() > self._next_save:
            self.save()

    def save(self) -> None:
        began = time.monotonic()
        series = [
            [[[span.start, span.stop] for span in spans], totals.to_json()]
            for spans, totals in self.progress
        ]
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, json.dumps({"digest": digest(series), "series": series}))
            self.can_save = True
        except (OSError, TavolinoError):
            self.can_save = False
        pause = max(_SECONDS_BETWEEN_SAVES, _PLAY_PER_SAVE * (time.monotonic() - began))
        self._next_save, self._unsaved = time.monotonic() + pause, False

    def discard(self) -> None:
        self.spool.discard()
        with suppress(OSError):
            self.path.unlink()
