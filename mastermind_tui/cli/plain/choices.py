"""Questions between games. When the input ends at one of these, nothing is left unfinished."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from mastermind_tui.cli.output import Failure
from mastermind_tui.cli.prompt import Prompt, Quit
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording

T = TypeVar("T")


def choose(prompt: Prompt, offer: str, answers: Collection[str], *, default: str = "") -> str:
    """Asks until one of the answers is typed, and returns it in lower case.

    The `offer` names the answers, as in `review, share or quit`. Quitting is never returned: it
    raises `Quit`, as the end of the input does.
    """
    question = f"Type {offer} (default {default}):" if default else f"Type {offer}:"
    return _ask_or_quit(prompt, question, partial(_read_choice, offer, answers), default)


def agrees(prompt: Prompt, question: str) -> bool:
    """Asks a question whose answer is yes or no. Enter alone means yes."""
    return prompt.ask(f"{question} (yes or no, default yes):", _read_yes, "yes")


def _ask_or_quit(prompt: Prompt, question: str, read: Callable[[str], T], default: str) -> T:
    """Asks the question, and treats the end of the input as `quit`, not as a failure."""
    try:
        return prompt.ask(question, read, default)
    except Failure:
        raise Quit from None


def _read_choice(offer: str, answers: Collection[str], line: str) -> str:
    answer = line.lower().removesuffix(".")
    if answer not in answers:
        raise Refusal(f"{wording.quoted(line)} means nothing here: type {offer}.")
    return answer


def _read_yes(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise Refusal(f"{wording.quoted(answer)} is not an answer here: use yes or no.")
    return answer.lower().startswith("y")
