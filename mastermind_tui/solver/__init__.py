"""The coach: best guesses, hints and reviews. The only user of NumPy."""
