"""What one node knows of itself and the others, for judging who is present."""

import secrets


class Nodes:
    def __init__(self, now: float) -> None:
        # New at each start, so that what an earlier run stored is known to be stale.
        self.own = secrets.token_hex(4)
        # Since when this node has been able to store moves, without a break.
        self.serving_since = now
