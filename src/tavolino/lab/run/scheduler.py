"""Hand out the deals that are waiting, a few batches at a time, and add what comes back."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial

from tavolino.lab.run.batches import Batch, play_batch
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.run.executors import Workers

_SECONDS_A_BATCH = 0.25
_MOST_DEALS_A_BATCH = 2000


def run(checkpoint: Checkpoint, workers: Workers, on_progress: Callable[[int], None]) -> None:
    """Play all that is left; `on_progress` is told how many workers there are."""
    sizes = [1] * len(checkpoint.progress)
    batches = _batches([each.waiting for each in checkpoint.progress], sizes)
    out: dict[Future[Batch], tuple[int, range]] = {}
    try:
        while checkpoint.games_left:
            on_progress(size := workers.size())
            while len(out) < 2 * max(size, 1) and (work := next(batches, None)):
                index, deals = work
                series, build = checkpoint.experiment.series[index], checkpoint.builds[index]
                job = partial(play_batch, series, deals, checkpoint.keep, build)
                out[workers.submit(job, series.has_own_bots)] = work
            finished = wait(out, timeout=1, return_when=FIRST_COMPLETED).done
            # Good batches first, so that a fault beside them loses nothing.
            for future in sorted(finished, key=_failed):
                index, deals = out.pop(future)
                batch = future.result()
                checkpoint.add(index, deals, batch)
                fitting = int(len(deals) * _SECONDS_A_BATCH / max(batch.seconds, 1e-6))
                sizes[index] = max(1, min(fitting, 8 * len(deals), _MOST_DEALS_A_BATCH))
            checkpoint.save_if_due()
    finally:
        if checkpoint.games_left < checkpoint.games:
            checkpoint.save()


def _failed(future: Future[Batch]) -> bool:
    return future.cancelled() or future.exception() is not None


def _batches(waiting: list[list[range]], sizes: list[int]) -> Iterator[tuple[int, range]]:
    """`sizes` is read as it goes, since each series' pace is learnt from its first batches."""
    for index, spans in enumerate(waiting):
        for span in spans:
            while span:
                deals, span = span[: sizes[index]], span[sizes[index] :]
                yield index, deals
