"""The nginx configuration in deploy/, with only its ports, paths and patience changed."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.serving import free_port, wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
HOSTING = (DEPLOY.parent / "docs/host/hosting.md").read_text(encoding="utf-8")


@contextmanager
def nginx(folder, *upstreams, silence_seconds=10):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    certificate += " -subj /CN=example.org -addext subjectAltName=DNS:example.org"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    port, site = free_port(), (DEPLOY / "nginx.conf").read_text()
    node = re.search(r"server 127.0.0.1:8000.*", site)[0]
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        node: "".join(node.replace("8000", str(upstream)) for upstream in upstreams),
        "proxy_read_timeout 10s": f"proxy_read_timeout {silence_seconds}s",
        "/etc/ssl/tavolino": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    # Debian's settings, as the manual's command then changes them.
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; error_log {folder}/error.log;\nworker_processes 1;\n"
        "events {\n worker_connections 768;\n}\n"
        f"http {{ access_log {folder}/access.log; {scratch}\n{site}}}"
    )
    edit = re.search(r"^(sed .*?) /etc/nginx/nginx.conf", HOSTING, re.M | re.S)[1]
    subprocess.run(f"{edit} nginx.conf", shell=True, cwd=folder, check=True)

    def listening():
        assert process.poll() is None
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True

    start = [program, "-e", folder / "error.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(start) as process:
        try:
            wait_for(listening, "nginx")
            yield port, ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()
