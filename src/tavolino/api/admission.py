"""What requests and sockets share: who is calling, whether they may, and the count of refusals."""

import logging

from starlette.types import Scope

from tavolino.api.caller import Caller, identify
from tavolino.api.node import Node
from tavolino.api.refusals import Reply
from tavolino.tables.refusals import Forbidden, HeadersTooLarge
from tavolino.wording import Words

log = logging.getLogger(__name__)

# Worth a line in the log, since they may be someone guessing.
_SUSPICIOUS = frozenset(
    ("wrong_token", "unknown_player", "stale_link", "wrong_passphrase", "wrong_origin", "no_code")
)
# A page asks after nearly a hundred files, and a tournament sends 200 phones to one at once.
_FILE_COST = 0.1


def caller_of(node: Node, scope: Scope) -> Caller:
    """Identify the caller, and take the public prefix off the scope's path."""
    caller = identify(scope, node.config, node.addresses)
    if caller.behind_unknown_proxy and not node.warned_of_proxy:
        node.warned_of_proxy = True
        advice = Words().say("serve.unknown_proxy", {"address": caller.address})
        log.warning("unknown proxy", extra={"advice": advice})
    # A proxy may or may not have taken the prefix off.
    if caller.prefix and (scope["path"] + "/").startswith(caller.prefix + "/"):
        scope["path"] = scope["path"].removeprefix(caller.prefix) or "/"
    return caller


def admit(node: Node, caller: Caller, scope: Scope) -> None:
    # The server stops a head that is still growing; this is for one that came all at once.
    head = len(scope["path"]) + len(scope["query_string"])
    head += sum([len(name) + len(value) + len(b": \r\n") for name, value in scope["headers"]])
    if head > node.limits.header_bytes:
        raise HeadersTooLarge("headers_large", {"limit": node.limits.header_bytes})
    if not caller.from_our_pages:
        raise Forbidden("wrong_origin")
    node.requests.take(caller.rate_key, _FILE_COST if scope["path"].startswith("/static/") else 1)


def count_refusal(node: Node, reply: Reply, caller: Caller | None) -> None:
    code = reply.body["code"]
    node.refusals[code] += 1
    if code in _SUSPICIOUS and caller is not None:
        log.info("refused", extra={"code": code, "address": caller.address})
