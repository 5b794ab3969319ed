"""Wine of Sicily, worked backwards over the scores. docs/research/wine-equilibrium.md explains the method.

All is public between rounds, so the game is a chain of small games, one for each standing.
"""
