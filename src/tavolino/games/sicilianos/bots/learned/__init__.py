"""`level8`'s policy and value: their inputs, and playouts that follow them. It is compiled."""
