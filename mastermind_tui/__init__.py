"""Mastermind in the terminal. The command line is the interface; the modules are internal."""

__version__ = "1.4.0"
