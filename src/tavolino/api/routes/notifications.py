"""A device asks for notifications, or for no more."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Response

from tavolino.api import identity
from tavolino.api.request import ApiRequest, Route, answer
from tavolino.api.routes.me import own_player
from tavolino.api.schemas import player_bodies as bodies
from tavolino.api.schemas.responses import NEEDS_PLAYER
from tavolino.runtime.notifier import Notifier
from tavolino.runtime.rows import Subscription
from tavolino.tables.refusals import Forbidden

router = APIRouter(prefix="/api/me/notifications", tags=["players"], route_class=Route)


@router.get("", response_model=bodies.PushKey, openapi_extra=NEEDS_PLAYER)
async def push_key(request: ApiRequest) -> Response:
    """The `applicationServerKey` that a browser subscribes with."""
    await own_player(request)
    return answer({"key": await _notifier(request).public_key()})


@router.put("", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def subscribe(request: ApiRequest, body: bodies.Subscribe) -> Response:
    """Notify this device, in the request's language. It replaces the device's last subscription."""
    player, caller = await own_player(request), request.caller
    device, site = await _device(request), urlsplit(caller.base_url).hostname or ""
    subscription = Subscription(
        device, body.endpoint, body.keys.p256dh, body.keys.auth, caller.language, body.theme, site
    )
    await _notifier(request).subscribe(subscription, player)
    return answer({"done": True})


@router.delete("", response_model=bodies.Done, openapi_extra=NEEDS_PLAYER)
async def unsubscribe(request: ApiRequest) -> Response:
    """Stop notifying this device."""
    await own_player(request)
    await _notifier(request).store.remove(await _device(request))
    return answer({"done": True})


async def _device(request: ApiRequest) -> str:
    return str(await identity.device_of(request.runtime, request.caller))


def _notifier(request: ApiRequest) -> Notifier:
    caller, notifier = request.caller, request.runtime.notifier
    if notifier is None or not (caller.secure or caller.base_url.startswith("https:")):
        raise Forbidden("https_needed")
    return notifier
