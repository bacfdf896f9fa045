"""Finds the best guess, and measures what any guess costs.

This package returns numbers and never prose. It is the only package that uses NumPy.
"""

# Wherever a chance to win and a number of guesses are added up, a loss costs this many guesses.
# The constant is defined here so that it can be imported without loading NumPy.
GUESSES_FOR_A_LOSS = 3
