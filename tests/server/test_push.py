"""Subscribing, the guard on a stranger's address, and a service that hangs."""

import pytest

from tavolino.server.push import origin_of
from tests.api.test_players import pair
from tests.support.http_players import ok, refusal
from tests.support.push_service import PushService
from tests.support.serving import Server, run_command, wait_for

HTTPS = "--public-url=https://example.org/"


@pytest.mark.parametrize(
    "origin",
    [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com",
        "https://wns2-par02p.notify.windows.com",
        "https://push.example.org:8443",
    ],
)
def test_the_browsers_services_and_the_operators_are_known(origin):
    added = frozenset(["https://push.example.org:8443"])
    assert origin_of(f"{origin}/w/?token=a:b%2F-_", added) == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:444/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://fcm．googleapis.com/a",
        "https://push.example.org/a",
        "https://localhost/a",
        "file:///a",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    assert origin_of(endpoint, frozenset(["https://push.example.org:8443"])) is None


def test_a_subscription_needs_https_a_known_service_and_real_keys(server, file):
    with PushService() as known, PushService() as other:
        good = known.subscribe("bo")
        assert refusal(pair(server)[1].send("PUT", "me/notifications", good)) == (
            403,
            "https_needed",
        )
        with Server(file, HTTPS, f"--push-service={known.url}/") as secure:
            _, bo, _ = pair(secure)
            off_the_curve = good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}
            for body, code in [
                (other.subscribe("bo"), "push_unknown"),
                (off_the_curve, "push_keys"),
            ]:
                assert refusal(bo.send("PUT", "me/notifications", body)) == (422, code)
            assert ok(bo.send("PUT", "me/notifications", good)) == {"done": True}
            assert ok(bo.send("DELETE", "me/notifications")) == {"done": True}
        assert known.pushes == other.pushes == []


@pytest.mark.slow
def test_a_notification_outlasts_a_kill_and_a_service_that_hangs_holds_up_no_move(file):
    with PushService() as service, Server(file, HTTPS, f"--push-service={service.url}") as server:
        ada, bo, path = pair(server, None, clock=86_400)
        ok(bo.send("PUT", "me/notifications", service.subscribe("bo")))
        service.answers.append((503, {"Retry-After": "3"}))
        ada.act(path, "serve poisoned 1")
        wait_for(lambda: "notification not taken" in server.log)
        assert service.take() == [("bo", "It is your turn.")]
        server.kill()
        service.answering.clear()
        server.start()
        assert wait_for(service.take) == [("bo", "It is your turn.")]
        assert bo.act(path, "drink")["version"]
        assert server.errors == []


@pytest.mark.parametrize("flag", ["--push-service=push.example.org", "--contact=" + "a" * 201])
def test_a_bad_setting_is_one_line(file, flag):
    done = run_command("serve", "--db", file, flag)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert flag.partition("=")[0] in done.stderr
