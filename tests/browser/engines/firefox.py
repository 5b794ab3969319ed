"""Firefox, over WebDriver BiDi.

Selenium needs geckodriver, which Debian lacks, and Playwright needs its own build of Firefox.
"""

import base64
import itertools
import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

from tests.browser.engines.programs import program, running
from tests.support.serving import PATIENCE, wait_for

_PREFERENCES = {
    # No name is looked up and no proxy is used, so it reaches nothing but the test's server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Each spare process takes a second to start.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    # As on a phone, a scroll bar takes none of the width.
    "ui.useOverlayScrollbars": 1,
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def launch():
    firefox = program("firefox-esr", "firefox")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {json.dumps(v)});' for name, v in _PREFERENCES.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        command = [firefox, "--headless", "--profile", profile, "--remote-debugging-port=0"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running(command, env=os.environ | {"HOME": profile}, **quiet):
            announced = Path(profile, "WebDriverBiDiServer.json")
            port = json.loads(wait_for(lambda: announced.exists() and announced.read_text()))
            url = f"ws://127.0.0.1:{port['ws_port']}/session"
            with connect(url, proxy=None, max_size=None, open_timeout=PATIENCE) as socket:
                yield Window(socket)


class Window:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        answer = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await {call}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def tap(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        pointer = {"type": "pointer", "id": "pointer", "actions": steps}
        self._call("input.performActions", context=self._tab, actions=[pointer])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def screenshot(self, path):
        picture = self._call("browsingContext.captureScreenshot", context=self._tab)
        Path(path).write_bytes(base64.b64decode(picture["data"]))

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        # Nothing is subscribed to, so the next message is the answer.
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]
