"""`level8`'s search, which a learned policy and value guide. It is NumPy, so it is not compiled."""
