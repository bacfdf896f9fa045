"""The command line, and the front ends that work line by line."""
