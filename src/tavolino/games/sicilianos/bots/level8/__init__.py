"""`level8`: a search that a learned policy and value guide."""
