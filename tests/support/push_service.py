"""A push service on loopback, and the browsers behind it: it decrypts what it is sent."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Push(NamedTuple):
    browser: str
    headers: dict
    message: dict


class PushService:
    """`answers` are given in turn, each a status and headers, and then 201."""

    def __init__(self):
        self.pushes, self.answers, self._keys = [], [], {}
        self.answering = threading.Event()
        self.answering.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                private, auth = service._keys[self.path[1:]]
                message = json.loads(http_ece.decrypt(body, private_key=private, auth_secret=auth))
                service.pushes.append(Push(self.path[1:], dict(self.headers), message))
                service.answering.wait()
                status, headers = service.answers.pop(0) if service.answers else (201, {})
                self.send_response(status)
                for name, value in {**headers, "Content-Length": "0"}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def subscribe(self, browser):
        """As a browser's `PushSubscription.toJSON` gives it."""
        private, auth = self._keys[browser] = (
            ec.generate_private_key(ec.SECP256R1()),
            secrets.token_bytes(16),
        )
        public = private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.url}/{browser}",
            "keys": {"p256dh": _text(public), "auth": _text(auth)},
        }

    def take(self):
        """The text of each push since the last time, with whom it was for."""
        taken, self.pushes = self.pushes, []
        return sorted((push.browser, push.message["body"]) for push in taken)


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
