from tests.browser.conftest import HOST
from tests.support.nginx import nginx
from tests.support.serving import PATIENCE, Server


def test_a_browser_behind_the_proxy_never_leaves_the_public_address(tmp_path, browser):
    with (
        Server(tmp_path / "tables.db", "--trusted-proxy=127.0.0.1") as server,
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
        page.locator('[data-key="ready"]').click()
        page.locator(".game-area[data-status]").wait_for()
        assert page.url.startswith(f"{public}t/")
        page.goto(f"{page.url}/tv")
        page.wait_for_function("() => document.querySelector('img[src*=\"qr.svg\"]')?.complete")
    assert [url for url in asked[1:] if not url.startswith((public, "data:"))] == failed == []
    assert any(url.endswith("/live") for url in asked)
