"""Best guesses, and what any guess costs: numbers, not prose. The only user of NumPy."""
