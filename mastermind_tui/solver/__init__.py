"""Best guesses, and what any guess costs: numbers, not prose. The only user of NumPy."""

# What a win is worth in guesses, wherever a chance to win and a number of guesses are added up.
# It stands here so that it can be imported without loading NumPy.
GUESSES_PER_WIN = 3
