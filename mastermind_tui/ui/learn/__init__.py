"""Learn: the list of lessons, and the screen that shows any exercise."""
