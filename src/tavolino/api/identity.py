"""From a caller's token, header or cookie to their player, and to the key that they act with."""

from starlette.requests import cookie_parser
from starlette.responses import Response

from tavolino.api.caller import Caller
from tavolino.runtime.runtime import Runtime
from tavolino.tables.holdings import Claim
from tavolino.tables.keys import key_of

_COOKIE = "tavolino-"
# The most that browsers allow. It starts again at each visit to the home page.
_COOKIE_SECONDS = 400 * 86_400


async def cookie_name(runtime: Runtime) -> str:
    """A cookie goes to every port of its host, so each database has a name of its own."""
    return _COOKIE + await runtime.players.site_id()


async def player_token(runtime: Runtime, caller: Caller) -> str | None:
    if caller.player_token is None and _COOKIE in caller.cookies:
        return cookie_parser(caller.cookies).get(await cookie_name(runtime)) or None
    return caller.player_token


async def device_of(runtime: Runtime, caller: Caller) -> str | None:
    token = await player_token(runtime, caller)
    return None if token is None else key_of(token)


async def claim_of(runtime: Runtime, caller: Caller) -> Claim:
    if caller.token is not None:
        return Claim(key_of(caller.token))
    device = None if caller.handle == "" else await device_of(runtime, caller)
    player = device and await runtime.players.player_of(device, fresh=False)
    return Claim(None, player, caller.handle)


async def key_at_table(runtime: Runtime, claim: Claim, table_id: str, fresh: bool) -> str | None:
    """A move is judged by the newest table in any case, so it may go by the one in memory."""
    if claim.token is None and claim.player is None and not claim.handle:
        return None
    cached = runtime.cache.tables.get(table_id)
    if cached and (table := cached.table) is not None:
        key = table.key_for(claim)
        if table.knows(key) and (key == claim.token or not (fresh or cached.heard > table.version)):
            return key
    return (await runtime.cache.look(table_id)).key_for(claim)


async def key_in_tournament(
    runtime: Runtime, claim: Claim, tournament_id: str, age: float
) -> str | None:
    if claim.token is None and claim.player is None:
        return None
    tournament = (await runtime.tournaments.look(tournament_id, age)).tournament
    key = tournament.key_for(claim)
    if key != tournament.organiser and not tournament.find(key):
        # They may have just joined on another node.
        key = (await runtime.tournaments.look(tournament_id)).tournament.key_for(claim)
    return key


def keep_in_cookie(response: Response, caller: Caller, name: str, token: str | None) -> None:
    """None takes it away."""
    response.set_cookie(
        name,
        token or "",
        max_age=_COOKIE_SECONDS if token else 0,
        path=f"{caller.prefix}/",
        secure=caller.secure,
        httponly=True,
        samesite="lax",
    )
