"""Hand out the deals that are waiting, a few batches at a time, and enter what comes back."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait

from tavolino.core.files import write_file
from tavolino.lab.deals import Batch, play_deals
from tavolino.lab.ledger import Ledger
from tavolino.lab.pools import Pool

_SECONDS_A_BATCH = 0.25
_MOST_DEALS_A_BATCH = 2000


def run(ledger: Ledger, pool: Pool, on_progress: Callable[[int], None]) -> None:
    """Play all that is left; `on_progress` is told how many workers there are."""
    sizes = [1] * len(ledger.entries)
    batches = _batches([account.waiting for account in ledger.accounts], sizes)
    out: dict[Future[Batch], tuple[int, range]] = {}
    keep = ledger.records is not None
    try:
        while ledger.games_left:
            workers = pool.size()
            on_progress(workers)
            while len(out) < 2 * max(workers, 1) and (work := next(batches, None)):
                index, deals = work
                match, build = ledger.entries[index].match, ledger.builds[index]
                out[pool.executor.submit(play_deals, match, deals, keep, build)] = work
            finished = wait(out, timeout=1, return_when=FIRST_COMPLETED).done
            # Good batches first, so that a fault beside them loses nothing.
            for future in sorted(finished, key=_failed):
                index, deals = out.pop(future)
                batch = future.result()
                _enter(ledger, index, deals, batch)
                fitting = int(len(deals) * _SECONDS_A_BATCH / max(batch.seconds, 1e-6))
                sizes[index] = max(1, min(fitting, 8 * len(deals), _MOST_DEALS_A_BATCH))
            ledger.save_if_due()
    finally:
        if ledger.games_left < ledger.games:
            ledger.save()


def _failed(future: Future[Batch]) -> bool:
    return future.cancelled() or future.exception() is not None


def _enter(ledger: Ledger, index: int, deals: range, batch: Batch) -> None:
    if ledger.records is not None:
        for name, record in batch.records.items():
            write_file(ledger.records / name, record)
    ledger.enter(index, deals, batch.tally)


def _batches(waiting: list[list[range]], sizes: list[int]) -> Iterator[tuple[int, range]]:
    """`sizes` is read as it goes, since each match's pace is learnt from its first batches."""
    for index, spans in enumerate(waiting):
        for span in spans:
            while span:
                deals, span = span[: sizes[index]], span[sizes[index] :]
                yield index, deals
