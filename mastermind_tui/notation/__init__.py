"""Reads the rows of a game played elsewhere, such as `1122=1b2w`. Start at `reader.read_rows`.

A text that can be read in more than one way is refused, never guessed at. The stages are:

1. `layout` decides whether the text is a table with a header, or lines of rows.
2. A table is read by `table`, with the help of `header`, `records` and `columns`. Lines of rows
   are read by `rows`, which finds every reading that `grammar` allows and requires exactly one.
   If there is no reading, `faults` words the error. The result is a list of `WrittenRow`.
3. `titles` makes sure that no skipped title or comment holds a guess.
4. `symbols` turns each guess into numbers, and `key_pegs` each feedback into its two counts.
"""
