"""The review of a game: verdicts, reasons, the lesson, skill, and progress over many games."""
