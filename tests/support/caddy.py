"""Caddy on deploy/Caddyfile, moved to loopback. For `localhost` it is its own authority."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.support.nginx import DEPLOY
from tests.support.serving import free_port, wait_for


@contextmanager
def caddy(folder, port, upstream):
    """Gives a TLS context that trusts it. Its log is `caddy.log` in the folder."""
    if not shutil.which("caddy"):
        pytest.skip("caddy is not installed")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    variables = {"PATH": os.environ["PATH"], "DOMAIN": f"localhost:{port}", **homes}
    adapt = ["caddy", "adapt", "--config", DEPLOY / "Caddyfile"]
    adapted = subprocess.run(
        adapt, env=variables, check=True, capture_output=True, text=True
    ).stdout
    assert adapted.count("tavolino:8000") == 1
    config = json.loads(adapted.replace("tavolino:8000", f"127.0.0.1:{upstream}"))
    [site] = config["apps"]["http"]["servers"].values()
    site["listen"] = [f"127.0.0.1:{port}"]
    config["apps"]["http"]["http_port"] = free_port()
    (folder / "caddy.json").write_text(json.dumps(config))

    def trusting():
        assert process.poll() is None, (folder / "caddy.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as line:
            tls = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            tls.wrap_socket(line, server_hostname="localhost").close()
            return tls

    start = ["caddy", "run", "--config", folder / "caddy.json"]
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(start, env=variables, stderr=log) as process,
    ):
        try:
            yield wait_for(trusting, "Caddy's certificate")
        finally:
            process.kill()
