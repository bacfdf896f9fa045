"""What follows from the rows, and why. An argument is made in these stages:

1. `codes` says which codes fit, and so which facts are true, but gives no reason.
2. A `quota` from `quotas`, or one of the `lists`, gives a `deduction`: a reason, but no words.
3. `ledger` chains the quotas' deductions into the proof of each fact that takes least `effort`.
4. `planner` chooses what to prove, and supposes where nothing follows. `pruning` shortens that.
5. `steps` tells the deductions in their `wording`, and recalls what the reader cannot see.
"""
