"""Exact endgames and forced wins, for the bots, the coach and the puzzles."""
