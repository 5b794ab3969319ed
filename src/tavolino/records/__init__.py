"""The saved-game format. docs/reference/records.md describes it."""

from tavolino.records.practice import branch
from tavolino.records.reading import MAX_BYTES, parse_record, read_record
from tavolino.records.record import Record

__all__ = ["MAX_BYTES", "Record", "branch", "parse_record", "read_record"]
