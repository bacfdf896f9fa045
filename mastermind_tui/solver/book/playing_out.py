"""Finds the book's answers for large boards, by playing candidates out against every code."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.solver import book
from mastermind_tui.solver.cost import LOSS
from mastermind_tui.solver.estimate import MOST_CODES_TO_TRY_OUT, ranked_guesses
from mastermind_tui.solver.naming import Naming, standard
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best_with

_BOOK_GUESSES = 3  # The book may choose so many guesses at the start of a game.
_OPENINGS = 3
# Candidates for a second or third guess. Each takes as long as playing every code.
_TRIES_ON_A_PRESET = 12
_TRIES = 3
_MOST_CODES_FOR_TRIES = 20_000

# Where a few codes need one guess too many, more candidates are tried to rescue them.
_RESCUE_TRIES = 32
_RESCUE_ATTEMPTS = 4  # candidates whose replies are improved in turn
# If only this share of the codes needs the most guesses, it tries to save them one.
_STRAGGLERS = 0.001
_NEAR_MISS = 0.03  # If only this share of the codes is lost, it tries to break them in time.
_MOST_CODES_FOR_NEAR_MISSES = 1000


class _Play(NamedTuple):
    """How the games from a position go."""

    guess: Code
    cost: int
    lengths: Counter[int]  # how many games end after each number of guesses
    entries: book.Entries  # what the book must hold for this play

    def longer_than(self, guesses: int) -> int:
        return sum(games for length, games in self.lengths.items() if length > guesses)


def entries(rules: Rules) -> book.Entries:
    """All that the book holds for a large board. The rules must give guesses to spare."""
    start = Position.of(rules)
    codes = len(start.codes)
    tries = _TRIES if codes <= _MOST_CODES_FOR_TRIES else 0
    player = _Player({}, _TRIES_ON_A_PRESET if rules.preset else tries, unhurried=True)
    first = min(player.tried(start, _OPENINGS), key=lambda play: play.cost)
    # The most guesses that a game should take.
    limit = next(limit for limit in count(1) if first.longer_than(limit) <= _STRAGGLERS * codes)
    play = player.improved_after(start, first.guess, limit)
    found = play.entries | player.entry(start, play)
    if codes <= _MOST_CODES_FOR_NEAR_MISSES:
        hurried = replace(rules, guesses=max(play.lengths) - 1)
        for key, entry in _rescues(Position.of(hurried), found).items():
            found[key] = entry | found.get(key, {})
    return found


def _rescues(start: Position, known: book.Entries) -> book.Entries:
    """Book entries that break more codes, after each opening that nearly breaks them all."""
    player, limit = _Player(known, 0, unhurried=False), start.rules.guesses
    plays = [
        player.improved_after(start, play.guess, limit)
        for play in player.tried(start, _OPENINGS)
        if play.cost // LOSS <= _NEAR_MISS * len(start.codes)
    ]
    found = {key: entry for play in plays for key, entry in play.entries.items()}
    if plays:
        found |= player.entry(start, min(plays, key=lambda play: play.cost))
    return found


@dataclass
class _Player:
    """Plays as the coach would, and looks for guesses that do better."""

    known: book.Entries
    tries: int
    # If so, it has guesses to spare, and its choices hold for any larger number of them.
    unhurried: bool
    _own_plays: dict[tuple[Turn, ...], _Play] = field(default_factory=dict)

    def tried(self, position: Position, amount: int) -> list[_Play]:
        """The coach's own play after each of the likeliest guesses."""
        guesses = islice(_candidates(position), amount)
        return [_play(position, guess, self._own) for guess in guesses]

    def improved_after(self, position: Position, guess: Code, limit: int) -> _Play:
        return _play(position, guess, lambda after: self._improved(after, limit))

    def entry(self, position: Position, play: _Play) -> book.Entries:
        naming = Naming.standard(position)
        left = max(play.lengths) - len(position.turns) if self.unhurried else position.left
        entry = book.entry_of(naming.rename(play.guess), play.cost, left, or_more=self.unhurried)
        return {book.key(naming.apply(position)): entry}

    def _own(self, position: Position) -> _Play:
        if position.turns in self._own_plays:
            return self._own_plays[position.turns]
        play = _play(position, best_with(self.known, position).guess, self._own)
        if len(position.turns) < _BOOK_GUESSES:
            self._own_plays[position.turns] = play
        return play

    def _improved(self, position: Position, limit: int) -> _Play:
        """The cheapest play found that ends every game within the limit, or else the cheapest."""

        def in_time(play: _Play) -> bool:
            return play.cost < LOSS and not play.longer_than(limit)

        own = self._own(position)
        many = len(position.codes) > MOST_CODES_TO_TRY_OUT
        if len(position.turns) >= _BOOK_GUESSES or (in_time(own) and not many):
            return own
        if best_with(self.known, position).proven:
            return own
        tried = [own, *self.tried(position, self.tries if many else _RESCUE_TRIES)]
        by_cost = dict.fromkeys(play.guess for play in sorted(tried, key=lambda play: play.cost))
        if len(position.turns) < _BOOK_GUESSES - 1:
            tried = []
            for guess in islice(by_cost, _RESCUE_ATTEMPTS):
                tried.append(self.improved_after(position, guess, limit))
                if in_time(tried[-1]):
                    break
        play = min(tried, key=lambda play: (not in_time(play), play.cost))
        if play.guess == own.guess:
            return play
        return play._replace(entries=play.entries | self.entry(position, play))


def _play(position: Position, guess: Code, play_on: Callable[[Position], _Play]) -> _Play:
    cost, lengths, entries = len(position.codes), Counter[int](), book.Entries()
    for after in position.replies(guess):
        if after.over:
            lengths[len(after.turns)] += len(after.codes)
            cost += 0 if after.turns[-1].wins else LOSS * len(after.codes)
        else:
            rest = play_on(after)
            cost += rest.cost
            lengths += rest.lengths
            entries |= rest.entries
    return _Play(guess, cost, lengths, entries)


def _candidates(position: Position) -> Iterator[Code]:
    """The guesses, likeliest first, without those that only rename an earlier one."""
    seen = set()
    unanswered = Feedback(-1, -1)
    for guess in ranked_guesses(position):
        key = book.key(
            standard(replace(position, telling=(*position.telling, Turn(guess, unanswered))))
        )
        if key not in seen:
            seen.add(key)
            yield guess
