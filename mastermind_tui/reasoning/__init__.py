"""Works out what follows from the played guesses, and why. An argument is made in these stages:

1. `codes` says which codes fit, and so which facts are true, but gives no reason.
2. `quotas` and `lists` find deductions. A deduction holds a reason as data, not yet as words.
3. `ledger` chains the quotas' deductions into proofs, and keeps the easiest proof of each fact.
   `effort` defines what is easy.
4. `planner` chooses what to prove, and makes a supposition where nothing follows directly.
   `pruning` then removes the parts of the proof that are not needed.
5. `steps` puts the deductions into words with the help of `wording`, and reminds the reader of
   any premise that the board does not show.
"""
