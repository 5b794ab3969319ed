"""Two players move one pawn up a track, by one space or two.

Chance first gives each a secret trap. Whoever lands on the other's trap loses, and otherwise
whoever reaches the goal wins.
"""
