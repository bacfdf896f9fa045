"""Speed and memory, each measured beside its yardstick in one run: `make bench`. Needs Linux."""
