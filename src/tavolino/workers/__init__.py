"""Worker processes with time limits, for the server and the lab."""

from tavolino.workers.child import report
from tavolino.workers.pool import Pool, cores
from tavolino.workers.process import WorkerLost

__all__ = ["Pool", "WorkerLost", "cores", "report"]
