"""What a run has finished, kept on disk so that the same command resumes it."""

import json
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tavolino.core.errors import TavolinoError
from tavolino.core.files import check_unused, replace_file, write_file
from tavolino.core.text import printable
from tavolino.lab.plan import Experiment, build, digest
from tavolino.lab.run import bot_files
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
        purpose: object = None,
    ) -> None:
        """`purpose` tells apart runs that begin alike and will be extended differently."""
        self.experiment = experiment
        self.records = records
        self._overwrite = overwrite
        self.keep = Keep(records is not None, rows)
        self.builds = [build(series.bots) for series in experiment.series]
        self.progress = [
            Progress([range(max(series.deals))], Totals([MatchTotals() for _ in series.matches]))
            for series in experiment.series
        ]
        self.files: bot_files.Stamps = {}
        self.can_save = True
        matches = [[[m.stream for m in each.matches], each.deals] for each in experiment.series]
        job = matches, self.builds, records and str(records.resolve()), rows, purpose
        self.path = user_cache_path("tavolino") / "lab" / f"{digest(job)}.json"
        self.spool = Spool(self.path.with_suffix(".sqlite"))
        self._next_save, self._unsaved = 0.0, False

    @property
    def games(self) -> int:
        return sum(each.games_in(range(max(each.deals))) for each in self.experiment.series)

    @property
    def games_left(self) -> int:
        pairs = zip(self.experiment.series, self.progress, strict=True)
        return sum(series.games_in(span) for series, each in pairs for span in each.waiting)

    def extend(self, deals: list[tuple[int, ...]]) -> None:
        """Go on to so many deals in each series. Only its longest matches may grow."""
        waiting = [
            [range(max(series.deals), max(more))] if max(more) > max(series.deals) else []
            for series, more in zip(self.experiment.series, deals, strict=True)
        ]
        pairs = zip(waiting, self.progress, strict=True)
        progress = [Progress(spans, each.totals) for spans, each in pairs]
        self.experiment, self.progress = self._with_deals(deals), progress

    def _with_deals(self, deals: list[tuple[int, ...]]) -> Experiment:
        pairs = zip(self.experiment.series, deals, strict=True)
        series = [replace(each, deals=tuple(counts)) for each, counts in pairs]
        return self.experiment._replace(series=series)

    def add(self, index: int, deals: range, batch: Batch) -> None:
        if path := bot_files.changed(self.files, batch.files):
            raise TavolinoError("bot_file_changed", {"source": printable(path)})
        written = {path: stamp for path, stamp in batch.files.items() if stamp == bot_files.WRITTEN}
        self.files = batch.files | self.files | written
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
        afresh = self.experiment, self.progress
        with suppress(OSError, ValueError, TypeError, KeyError):
            kept = json.loads(self.path.read_text(encoding="utf-8"))
            series, deals, files = kept["run"]
            if digest(kept["run"]) == kept["digest"] and not bot_files.changed(files):
                self.experiment = self._with_deals(deals)
                self.progress = [
                    Progress([range(*ends) for ends in spans], Totals.from_json(totals))
                    for spans, totals in series
                ]
                if not self.keep.rows or len(self.spool) >= self.games - self.games_left:
                    self.files = files
                    return
        self.experiment, self.progress = afresh

    def save_if_due(self) -> None:
        if self._unsaved and time.monotonic() > self._next_save:
            self.save()

    def save(self) -> None:
        began = time.monotonic()
        series = [
            [[[span.start, span.stop] for span in spans], totals.to_json()]
            for spans, totals in self.progress
        ]
        run = [series, [each.deals for each in self.experiment.series], self.files]
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, json.dumps({"digest": digest(run), "run": run}))
            self.can_save = True
        except (OSError, TavolinoError):
            self.can_save = False
        pause = max(_SECONDS_BETWEEN_SAVES, _PLAY_PER_SAVE * (time.monotonic() - began))
        self._next_save, self._unsaved = time.monotonic() + pause, False

    def discard(self) -> None:
        self.spool.discard()
        with suppress(OSError):
            self.path.unlink()
