"""The solver's figures, put into words. It loads NumPy, so a game comes here by `coach.ask`."""
