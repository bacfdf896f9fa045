"""Pure functions from state to lines of styled, clickable spans."""
