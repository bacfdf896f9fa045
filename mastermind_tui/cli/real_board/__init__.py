"""`solve`, `explain` and `review`, with the notations that only they read."""
