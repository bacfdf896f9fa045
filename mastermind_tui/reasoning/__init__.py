"""What follows from the rows, and why. An argument is made in these stages:

1. `codes` says which codes fit, and so which facts are true, but gives no reason.
2. `tallies` turns the rows into small arguments, each "exactly so many of these facts hold".
3. `proofs` searches the tallies for the easiest proof of each fact.
4. `planner` chooses what to prove next, and gathers the proofs as `links`.
5. `steps` drops the links that nothing needs, and tells the rest in the words of `phrases`.
"""
