"""What follows from the rows, and why. An argument is made in these stages:

1. `codes` says which codes fit, and so which facts are true, but gives no reason.
2. `tallies` and `lists` each find a `deduction`, which is data and has no words.
3. `ledger` chains the tallies into the easiest proof of each fact.
4. `planner` chooses what to prove, and tries things out where nothing follows.
5. `steps` tells the deductions in their `wording`, and recalls what the reader cannot see.
"""
