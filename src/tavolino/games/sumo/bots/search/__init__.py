"""Best-first search in which each battle is a matrix game."""
