"""Tell a retry from a new request."""

import secrets

# How long after a failure the same request is taken for a retry, and how many are remembered.
_RETRY_SECONDS = 120
_MOST_UNANSWERED = 10_000


class Retries:
    """For callers who do not label their requests: one that got no answer keeps its receipt."""

    def __init__(self) -> None:
        self._unanswered: dict[str, tuple[str, float]] = {}

    def receipt(self, request: str, now: float) -> str:
        receipt, sent_at = self._unanswered.pop(request, (None, now))
        if receipt is None or now > sent_at + _RETRY_SECONDS:
            receipt = secrets.token_hex(8)
        self._unanswered[request] = receipt, now
        if len(self._unanswered) > _MOST_UNANSWERED:
            del self._unanswered[next(iter(self._unanswered))]
        return receipt

    def answered(self, request: str) -> None:
        self._unanswered.pop(request, None)
