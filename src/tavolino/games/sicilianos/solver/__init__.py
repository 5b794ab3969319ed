"""Proofs of a win before the turn ends, for the bots, the coach and the puzzles."""
