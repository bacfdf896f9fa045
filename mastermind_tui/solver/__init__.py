"""Best guesses, and what any guess costs: numbers, not prose. The only user of NumPy."""

# What a win is worth, wherever the two measures are added up. From here it imports without NumPy.
GUESSES_PER_WIN = 3
