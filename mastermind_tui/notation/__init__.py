"""Reads the rows of a game played elsewhere, such as `1122=1b2w`. Start at `reader.read_rows`.

A text that can be read in more than one way is refused, never guessed at. The stages are:

1. `layout` decides once whether the text is a table, which has a `header`, or rows.
2. `table` reads the `records` of a table by their `columns`. `rows` finds every reading that the
   `grammar` allows, and accepts just one; `faults` says why there is none. Both give rows
   as they are `written`.
3. `titles` makes sure that no line that was passed over holds a guess.
4. `symbols` turns each guess into numbers, and `key_pegs` each feedback into its two counts.
"""
