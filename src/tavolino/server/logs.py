"""Structured logs: a JSON object a line, or the same fields as text for a terminal."""

import logging
import sys
from datetime import UTC, datetime

from pydantic_core import to_json

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _Lines(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": time, "level": record.levelname.lower(), "event": record.getMessage()}
        fields = {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        trace = self.formatException(record.exc_info) if record.exc_info else None
        if self._as_json:
            line = head | fields | ({"traceback": trace} if trace else {})
            return to_json(line, fallback=str).decode()
        text = " ".join([*head.values(), *(f"{name}={value!r}" for name, value in fields.items())])
        return f"{text}\n{trace}" if trace else text


def start_logging(level: str, as_json: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Lines(as_json))
    # Only our own loggers ever go below warnings: the libraries' would print URLs and messages.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tavolino").setLevel(level.upper())
    # A full disk takes the log with it, which must not take the server.
    logging.raiseExceptions = False
