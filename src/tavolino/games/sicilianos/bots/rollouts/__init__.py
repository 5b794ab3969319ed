"""Levels 5 to 7: information-set search, with rollouts by a tuned policy."""
