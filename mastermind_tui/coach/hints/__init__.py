"""Hints: which one comes next, the thread that builds a guess, and the best guess."""
