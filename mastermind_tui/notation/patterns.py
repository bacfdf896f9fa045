"""The pieces from which a grammar is built.

A regular expression gives one way in which a text matches. A pattern gives every way, so that a
text with two meanings can be told from a text with one. For example,

    Repeat(Token("[0-9]", role="digit"), most=3)

matches the start of `12x` in two ways: up to index 1 with the capture `1`, and up to index 2 with
the captures `1` and `2`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

LETTER = r"[^\W\d]"  # This matches a letter of any script, or an underscore.


class Capture(NamedTuple):
    """A piece of the text, with the role that the grammar gives it."""

    role: str
    text: str


class Parse(NamedTuple):
    """One way of matching a text, up to the index `end`."""

    end: int
    captures: tuple[Capture, ...] = ()

    def texts(self, role: str) -> list[str]:
        """The pieces of the text that have this role, in order."""
        return [capture.text for capture in self.captures if capture.role == role]

    def with_capture(self, role: str, text: str) -> "Parse":
        return Parse(self.end, (*self.captures, Capture(role, text)))


class Pattern(ABC):
    @abstractmethod
    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        """Matches this pattern at the index `so_far.end`, and yields a parse for each match.

        Each parse has the captures of `so_far`, followed by any that this pattern adds.
        """

    def parses(self, text: str, start: int = 0) -> Iterator[Parse]:
        """Every way in which this pattern matches at the index `start`. Text may be left over."""
        return self.extend(text, Parse(start))

    def whole_parses(self, text: str) -> list[Parse]:
        """Every way in which this pattern matches the whole text."""
        return [parse for parse in self.parses(text) if parse.end == len(text)]


class Token(Pattern):
    """Matches a regular expression, ignoring case. The text is captured if the token has a role."""

    def __init__(self, expression: str, role: str = "") -> None:
        self._expression = re.compile(expression, re.IGNORECASE)
        self._role = role

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        if found := self._expression.match(text, so_far.end):
            parse = Parse(found.end(), so_far.captures)
            yield parse.with_capture(self._role, found[0]) if self._role else parse


class Series(Pattern):
    """Matches all of its parts, one after another."""

    def __init__(self, *parts: Pattern) -> None:
        self._parts = parts

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        parses = [so_far]
        for part in self._parts:
            parses = _extend_all(part, text, parses)
            if not parses:
                break
        return iter(parses)


class OneOf(Pattern):
    """Matches any one of its choices."""

    def __init__(self, *choices: Pattern) -> None:
        self._choices = choices

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        for choice in self._choices:
            yield from choice.extend(text, so_far)


class Maybe(Pattern):
    """Matches its part, and also matches the empty text."""

    def __init__(self, part: Pattern) -> None:
        self._part = part

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        yield so_far
        yield from self._part.extend(text, so_far)


class Repeat(Pattern):
    """Matches its part from one to `most` times. The limit keeps parsing fast on long input."""

    def __init__(self, part: Pattern, most: int) -> None:
        self._part = part
        self._most = most

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        parses = [so_far]
        for _ in range(self._most):
            parses = _extend_all(self._part, text, parses)
            if not parses:
                break
            yield from parses


class Captured(Pattern):
    """Matches its part, and captures all the matched text under the given role."""

    def __init__(self, part: Pattern, role: str) -> None:
        self._part = part
        self._role = role

    def extend(self, text: str, so_far: Parse) -> Iterator[Parse]:
        for parse in self._part.extend(text, so_far):
            yield parse.with_capture(self._role, text[so_far.end : parse.end])


def _extend_all(pattern: Pattern, text: str, parses: list[Parse]) -> list[Parse]:
    extended: list[Parse] = []
    for parse in parses:
        extended += pattern.extend(text, parse)
    return extended
