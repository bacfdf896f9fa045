"""Writes the opening book with the exact search: `make book`."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, product

from mastermind_tui.game import wording
from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver import book
from mastermind_tui.solver.cost import LOSS, Answer
from mastermind_tui.solver.estimate import ranked_guesses
from mastermind_tui.solver.playout import play_all
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.strategy import worked_out

_OPENINGS = ((1, 1, 1, 1), (1, 1, 1, 2), (1, 1, 2, 2), (1, 1, 2, 3), (1, 2, 3, 4))
_WORTH_STORING = 60  # codes; with fewer the search takes a few milliseconds
_TIGHTEST = Rules(length=6, guesses=6, repeats=False)
_TRIES = {6: 12, 5: 12, 4: 40}  # guesses to try, by guesses left


def positions() -> Iterator[tuple[Rules, tuple[Turn, ...]]]:
    for repeats, hard in product((True, False), repeat=2):
        rules = replace(PRESETS["classic"], repeats=repeats, hard=hard)
        yield rules, ()
        for opening in _OPENINGS:
            for after in Position.of(rules).replies(opening):
                if len(after.codes) >= _WORTH_STORING:
                    yield rules, after.turns


def entry(rules: Rules, turns: tuple[Turn, ...]) -> book.Entry:
    """The answers for 1, 2, 3… guesses left, until more guesses no longer help."""

    def solve(left: int) -> Answer:
        answer = Search(Position.of(replace(rules, guesses=left + len(turns)), turns)).best()
        assert answer, "a search without a limit always ends with an answer"
        return answer

    unhurried = solve(LIMITS["guesses"][-1] - len(turns)).cost
    answers = []
    for answer in map(solve, count(1)):
        answers.append((wording.digits(answer.guess), *divmod(answer.cost, LOSS)))
        if answer.cost == unhurried:
            break
    return answers


def rescue(position: Position) -> dict[str, str] | None:
    """Lines with which every code is broken in time: none if none are needed, None if none help."""
    if all(code == guesses[-1] for code, guesses in play_all(position, worked_out)):
        return {}
    for guess in ranked_guesses(position)[: _TRIES.get(position.left, 0)]:
        lines = {book.line_key(position): wording.digits(guess)}
        for after in sorted(position.replies(guess), key=lambda after: -len(after.codes)):
            if (more := rescue(after)) is None:
                break
            lines |= more
        else:
            return lines
    return None


def _as_json(section: Mapping[str, object]) -> str:
    """One entry to a line, so that a change to the book reads well."""
    entries = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in section.items())
    return "{\n" + ",\n".join(entries) + "\n}"


if __name__ == "__main__":
    proven = {book.key(*at): entry(*at) for at in positions()}
    lines = rescue(Position.of(_TIGHTEST))
    if lines is None:
        raise SystemExit(f"No lines found that break every code of {_TIGHTEST}.")
    text = f'{{"proven": {_as_json(proven)}, "lines": {_as_json(lines)}}}\n'
    book.PATH.write_text(text, encoding="utf-8")
