"""The inputs of `level8`'s policy and value networks."""
