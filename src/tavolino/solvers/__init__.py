"""Exact and numerical solutions of games, on models of their own."""
