"""asyncio's loop for Windows, on a simulated completion port."""

import asyncio
import runpy
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import pytest

from tavolino.server import windows_loop
from tests.support.serving import PATIENCE


class ResetTwice:
    """Two clients reset their connections while they are being accepted, and a third does not."""

    def __init__(self):
        self.outcomes = [OSError(22, "name no longer available"), ConnectionResetError(), None]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        accepted = self.loop.create_future()
        if self.outcomes and (error := self.outcomes.pop(0)):
            accepted.set_exception(error)
        elif not hasattr(self, "client"):
            ours, self.client = socket.socketpair()
            accepted.set_result((ours, ("127.0.0.1", 1)))
        return accepted

    def recv_into(self, *_):
        return self.loop.create_future()

    def select(self, _timeout):
        return []

    def _stop_serving(self, _listener):
        self.client.close()

    def close(self):
        pass


class Loop(BaseProactorEventLoop):
    def _loop_self_reading(self, f=None):
        pass


def test_the_loop_goes_on_accepting_after_a_client_has_reset(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(asyncio, "IocpProactor", ResetTwice, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", Loop, raising=False)
        windows.setattr(sys, "platform", "win32")
        loop = runpy.run_path(windows_loop.__file__)["new_event_loop"]()

    async def serve_one(listener):
        served = loop.create_future()

        class Greeter(asyncio.Protocol):
            def connection_made(self, transport):
                served.set_result(transport.get_extra_info("peername"))
                transport.close()

        async with await loop.create_server(Greeter, sock=listener):
            return await asyncio.wait_for(served, PATIENCE)

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(serve_one(socket.create_server(("127.0.0.1", 0)))) == ("127.0.0.1", 1)


@pytest.mark.anyio
async def test_accepting_ends_when_the_listener_is_closed():
    async def accept(listener):
        listener.close()
        raise ConnectionAbortedError

    with pytest.raises(ConnectionAbortedError):
        await windows_loop.accept_next(accept, socket.socket())
