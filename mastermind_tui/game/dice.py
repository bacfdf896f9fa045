"""The game's one source of randomness.

The game does not use Python's global generator, because libraries draw numbers from that generator
too. A seeded game would then change whenever a new version of a library drew more or fewer numbers.
"""

import random

dice = random.Random()
