"""The nginx configuration in deploy/, with only its ports and paths changed."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
import segno
from websockets.sync.client import connect

from tests.browser.conftest import HOST, browser  # noqa: F401
from tests.server.party import hear, ok, refusal
from tests.server.serving import PATIENCE, Server, free_port, wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
SITE = "https://example.org"
PUBLIC = f"{SITE}/games/"


def unit_variables():
    return dict(
        re.findall(r"^Environment=(\w+)=(.*)", (DEPLOY / "tavolino.service").read_text(), re.M)
    )


@contextmanager
def nginx(folder, upstream):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    certificate += " -subj /CN=example.org -addext subjectAltName=DNS:example.org"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    port, site = free_port(), (DEPLOY / "nginx.conf").read_text()
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/ssl/tavolino": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{site}}}")

    def listening():
        assert process.poll() is None
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_for(listening, "nginx")
            yield port, ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


def drawn(svg):
    return re.findall(r' d="([^"]+)"', svg)[-1]


def qr_of(url):
    return drawn(segno.make_qr(url, error="m").svg_inline())


@pytest.mark.parametrize("told_its_address", [True, False])
def test_behind_tls_at_a_prefix_everything_uses_the_public_address(
    file, tmp_path, told_its_address
):
    variables = unit_variables()
    if not told_its_address:
        del variables["TAVOLINO_PUBLIC_URL"]
    with (
        Server(file, variables=variables, guesses_per_minute=1) as server,
        nginx(tmp_path, server.port) as (port, tls),
        httpx.Client(verify=tls, trust_env=False, timeout=PATIENCE) as client,
    ):

        def fetch(url, method="GET", headers=None, **more):
            """As if example.org were this machine."""
            assert url.startswith(PUBLIC)
            return client.request(
                method,
                f"https://127.0.0.1:{port}{url.removeprefix(SITE)}",
                headers={"Host": "example.org", "Origin": SITE, **(headers or {})},
                extensions={"sni_hostname": "example.org"},
                **more,
            )

        table = {"game": "wine", "seats": ["open", "random"], "name": "Ada"}
        host = ok(fetch(f"{PUBLIC}api/tables", "POST", json=table))
        api, invite = f"{PUBLIC}api/tables/{host['id']}", f"{PUBLIC}t/{host['id']}"
        assert host["invite_url"] == invite

        base, *links = re.findall(r'(?:href|src)="([^"]+)"', fetch(invite).text)
        assert urljoin(invite, base) == PUBLIC
        assert {fetch(urljoin(PUBLIC, link)).status_code for link in links} == {200}
        assert drawn(fetch(f"{api}/qr.svg").text) == qr_of(invite)
        rules = fetch(f"{PUBLIC}api/games/wine/qr.svg?theme=family")
        assert drawn(rules.text) == qr_of(f"{PUBLIC}rules/wine?theme=family")
        about = ok(fetch(f"{PUBLIC}api/games"))
        assert (about["base_url"], about["reachable"]) == (PUBLIC, True)

        line = socket.create_connection(("127.0.0.1", port))
        with connect(f"wss{api[5:]}/live", sock=line, ssl=tls, origin=SITE) as live:
            live.send(json.dumps({"token": host["token"]}))
            assert hear(live)["invite_url"] == invite
            ok(fetch(f"{api}/start", "POST", {"Authorization": f"Bearer {host['token']}"}))
            assert hear(live)["status"] == "playing"

        assert fetch(f"{PUBLIC}metrics").status_code == 404
        claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3)]
        guesses = [refusal(fetch(f"{PUBLIC}api/codes/A", headers=claim)) for claim in claims]
        assert (429, "too_many_guesses") in guesses


def test_a_browser_behind_the_proxy_never_leaves_the_public_address(file, tmp_path, browser):  # noqa: F811
    with (
        Server(file, "--trusted-proxy=127.0.0.1") as server,
        nginx(tmp_path, server.port) as (port, _),
        browser.new_context(ignore_https_errors=True, reduced_motion="reduce") as device,
    ):
        device.set_default_timeout(PATIENCE * 1000)
        public, page, asked, failed = f"https://{HOST}:{port}/games/", device.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda live: asked.append(live.url.replace("wss:", "https:")))
        page.on("response", lambda response: response.status >= 400 and failed.append(response.url))
        page.goto(public.removesuffix("/"))
        page.locator('[data-game="wine"] [data-key="bots"]').click()
        page.locator(".cloth[data-prompt]").wait_for()
        assert page.url.startswith(f"{public}t/")
        page.goto(f"{page.url}/tv")
        page.wait_for_function("() => document.querySelector('img[src*=\"qr.svg\"]')?.complete")
    assert [url for url in asked[1:] if not url.startswith((public, "data:"))] == failed == []
    assert any(url.endswith("/live") for url in asked)
