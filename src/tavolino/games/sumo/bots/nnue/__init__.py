"""`level8`'s efficiently updatable neural network (NNUE)."""
