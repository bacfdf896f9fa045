"""The questions that are asked between games: a choice from a list, and yes or no."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from mastermind_tui.cli.output import Failure
from mastermind_tui.cli.prompt import Prompt, Quit
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording

T = TypeVar("T")


def choose(prompt: Prompt, offer: str, answers: Collection[str], *, default: str = "") -> str:
    """Asks until one of `answers` is typed, and returns that answer in lower case.

    `offer` lists the answers for the player, as in `review, share or quit`. Raises `Quit` if the
    player types `quit` or the input ends.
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
