"""Wine of Sicily, worked backwards over the scores. See docs/research/wine-equilibrium.md.

All is public between rounds, so the game is a chain of small games, one for each standing.
"""
