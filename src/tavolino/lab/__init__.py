"""Matches between bots, and what can be said from them. See docs/research/lab.md."""
