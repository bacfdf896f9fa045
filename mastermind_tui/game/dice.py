"""The game's one source of randomness.

It is not Python's global generator, since libraries draw from that too, and a seeded game would
then depend on their versions.
"""

import random

dice = random.Random()
