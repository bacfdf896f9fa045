"""The review of a game: verdicts, reasons, the headline, skill, and progress over many games."""
