"""Play one seat of a live table, over the same routes and socket as a person's page."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import InvalidProxy, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tavolino.adapters.proxies import proxy_for, unusable_proxy
from tavolino.core.errors import TavolinoError, quoted
from tavolino.core.game import Observation
from tavolino.core.text import printable
from tavolino.specs.documents import observation_of

Document = dict[str, Any]

_SILENCE_SECONDS = 15  # heartbeats come every 4
_RETRY_SECONDS = 1.0
_PASSING = (408, 429, 502, 503, 504)


class _Outage(Exception):
    """A refusal that says to try again."""


_OUTAGES = (_Outage, OSError, HTTPException, WebSocketException)


class RemoteSeat:
    def __init__(self, link: str, patience: float, on_outage: Callable[[], None]) -> None:
        """`link` invites to a table, or is a seat's private link. `patience` is in seconds."""
        self.server, self.table_id, token = _read_link(link)
        self.token = token or secrets.token_hex(16)  # our own, so that a repeated join counts once
        self._proxy = proxy_for(self.server)
        proxies = {urlsplit(self.server).scheme: self._proxy} if self._proxy else {}
        self._opener = build_opener(ProxyHandler(proxies))
        self._patience = patience
        self._on_outage = on_outage
        self._failing_since: float | None = None

    @property
    def link(self) -> str:
        return f"{self.server}/t/{self.table_id}#token={self.token}"

    def join(self, name: str) -> None:
        self._retrying(
            lambda: self._call("/join", {"name": name, "token": self.token, "bot": True})
        )

    def look(self) -> Document:
        """As a spectator. A server that does not answer now is more likely a wrong link.

        The socket is tried too, so that no seat is taken through a proxy that passes none."""
        try:
            table = self._call("", None)
            with self._connect():
                return table
        except InvalidProxy:
            raise unusable_proxy(self.server) from None
        except _OUTAGES as fault:
            raise self._unreachable(fault) from None

    def leave(self) -> None:
        with suppress(TavolinoError, *_OUTAGES):  # then the table marks this seat as away
            self._call("/leave", {})

    def play(self, choose: Callable[[Observation], str], until_rematch: bool) -> Document:
        """Answer every prompt, and give the last document."""
        return self._retrying(lambda: self._attend(choose, until_rematch))

    def _connect(self) -> AbstractContextManager[ClientConnection]:
        address = f"ws{self.server.removeprefix('http')}/api/tables/{self.table_id}/live"
        # With no limit on the queue, the socket is read and answers pings while the bot thinks.
        return connect(address, proxy=self._proxy, max_size=None, max_queue=None)

    def _attend(self, choose: Callable[[Observation], str], until_rematch: bool) -> Document:
        with self._connect() as socket:
            socket.send(json.dumps({"token": self.token, "heartbeat": True}))
            events: list[dict[str, Any]] = []
            answered = None
            while True:
                table = self._newest_document(socket, events)
                if table["status"] == "over" and (table["next"] or not until_rematch):
                    return table
                prompt = table["prompt"]
                if table["seats"][table["seat"]]["stand_in"] and table["status"] == "playing":
                    self._command("/reclaim", {})
                elif prompt is not None and prompt["id"] != answered:
                    body = {"prompt": prompt["id"], "action": choose(observation_of(table))}
                    answered = prompt["id"] if self._command("/actions", body) else None

    def _newest_document(self, socket: ClientConnection, events: list[Document]) -> Document:
        """Wait for a document, and then skip to the last that has arrived. `events` is added to."""
        table = self._next_document(socket, _SILENCE_SECONDS)
        with suppress(TimeoutError):
            while True:
                events[table["events_from"] :] = table["events"]
                table = self._next_document(socket, 0)
        return table | {"events": events, "events_from": 0}

    def _next_document(self, socket: ClientConnection, seconds: float) -> Document:
        while True:
            message = self._json(socket.recv(seconds))
            if "detail" in message:
                # A refused socket closes with 4000 plus the status.
                socket.close()
                raise _refusal((socket.close_code or 0) - 4000, message)
            self._failing_since = None
            if "status" in message:
                return message

    def _command(self, route: str, body: Document) -> bool:
        """False if the table has moved on meanwhile, as when a clock ran out or it was paused."""
        try:
            self._call(route, body)
        except TavolinoError as fault:
            if fault.params.get("status") != 409:
                raise
            return False
        return True

    def _call(self, route: str, body: Document | None) -> Document:
        data = None if body is None else json.dumps(body).encode()
        signed = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        url = f"{self.server}/api/tables/{self.table_id}{route}"
        request = Request(url, data, signed if data else {})
        try:
            with self._opener.open(request, timeout=30) as answer:
                return self._json(answer.read())
        except HTTPError as refused:
            with refused:
                told = {} if refused.code in _PASSING else self._json(refused.read())
            raise _refusal(refused.code, told) from None

    def _json(self, raw: bytes | str) -> Document:
        try:
            return dict(json.loads(raw))
        except (TypeError, ValueError):
            raise TavolinoError("not_a_server", {"server": self.server}) from None

    def _retrying(self, attempt: Callable[[], Document]) -> Document:
        while True:
            try:
                return attempt()
            except _OUTAGES as fault:
                if self._failing_since is None:
                    self._failing_since = time.monotonic()
                    self._on_outage()
                if time.monotonic() - self._failing_since > self._patience:
                    raise self._unreachable(fault) from None
                time.sleep(_RETRY_SECONDS)

    def _unreachable(self, fault: BaseException) -> TavolinoError:
        why = printable(str(getattr(fault, "reason", None) or fault))
        return TavolinoError("server_unreachable", {"server": self.server, "why": why})


def _refusal(status: int, told: Document) -> Exception:
    if status in _PASSING or status < 0:
        return _Outage(f"status {status}")
    detail = printable(str(told.get("detail", status)))
    return TavolinoError("server_refused", {"status": status, "detail": detail})


def _read_link(link: str) -> tuple[str, str, str | None]:
    try:
        parts = urlsplit(link.strip())
        prefix, found, rest = parts.path.rpartition("/t/")
        if parts.scheme in ("http", "https") and parts.hostname and found and parts.port != 0:
            [token, *_] = parse_qs(parts.fragment).get("token", [""])
            return f"{parts.scheme}://{parts.netloc}{prefix}", rest.split("/")[0], token or None
    except ValueError:
        pass
    raise TavolinoError("not_a_link", {"value": quoted(link)})
