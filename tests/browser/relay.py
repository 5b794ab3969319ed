"""A bad network between the browser and the test's server, both on loopback."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    """Passes bytes on, until a test sets one of its faults.

    `delay` holds every reply for that many seconds. `swallowing` drops all bytes and closes
    nothing. `cut_at` is "request" or "reply": the link goes `down` as the next action is sent, or
    as the server answers it. While `down`, every connection is closed at once.
    """

    def __init__(self, server_port):
        self.delay = 0
        self.swallowing = False
        self.cut_at = None
        self.down = False
        self.actions_passed = 0
        self.server_port = server_port
        self._sockets = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _close(self._listener)
        self.cut()

    def cut(self):
        self.down = True
        for each in list(self._sockets):
            _close(each)

    def mend(self):
        self.down, self.swallowing, self.cut_at = False, False, None

    def lead_to(self, server):
        """Put another server at the same address."""
        self.cut()
        self.server_port = server.port
        self.mend()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if self.down:
                    _close(browser)
                    continue
                server = socket.create_connection(("127.0.0.1", self.server_port))
                self._sockets += [browser, server]
                link = {"dead": False, "acted": False}
                for ends in ((browser, server, link, True), (server, browser, link, False)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, link, upstream):
        with suppress(OSError):
            while data := source.recv(65536):
                # A stream with a hole in it is of no more use, as on a real network.
                link["dead"] |= self.swallowing
                if not link["dead"] and self._lets_through(data, link, upstream):
                    sink.sendall(data)
        if not link["dead"]:
            _close(sink)

    def _lets_through(self, data, link, upstream):
        if upstream and b"/actions HTTP/1.1" in data:
            if self.cut_at == "request":
                self.cut()
                return False
            self.actions_passed += 1
            link["acted"] = True
        if upstream:
            return True
        if self.cut_at == "reply" and self.actions_passed:
            # The socket must not bring the news either.
            if link["acted"]:
                self.cut()
            return False
        time.sleep(self.delay)
        return True


def _close(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
