"""The game as prompts and lines, for screen readers and scripts."""

from collections.abc import Callable
from functools import partial

from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.coach.hints.thread import as_text
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, News
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LABELS, LIMITS, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.game.text.reading import read_guess, read_setting, words


def play_unsaved(launch: Launch, prompt: Prompt) -> None:
    """Play a piped game, which stores nothing."""
    prompt.until_quit(
        lambda: play(GameModel(launch.ready_made or new_game(launch, prompt)), prompt)
    )


def new_game(launch: Launch, prompt: Prompt) -> Game:
    settings = launch.settings

    def with_answer(setting: str, answer: str) -> Settings:
        return Settings.of(settings.changed(**{setting: read_setting(setting, answer)}).rules())

    for setting in launch.missing:
        limits, default = LIMITS[setting], getattr(settings, setting)
        question = f"{LABELS[setting]} ({limits[0]} to {limits[-1]}, default {default}):"
        settings = prompt.ask(question, partial(with_answer, setting), str(default))
    return Game.deal(settings.rules(), launch.code)


def play(model: GameModel, prompt: Prompt) -> None:
    print(_opening(model.game))
    print(_instructions(model.game.rules))
    told, hinter = _recount(model.game, 0), Hinter(model, on_board=False)
    hinted_at = None  # The guess for which a hint was last asked.
    while not model.game.over:
        answer = prompt.ask(f"Guess #{told + 1}:", str)
        match answer.lower():
            case "help" | "?":
                print(_help(model.game))
            case "hint" | "h" if hinted_at == told and hinter.knows_best_guess:
                print(_advice(model, hinter, hinter.best_guess))
            case "hint" | "h":
                hinted_at, offer = told, " Ask again for the best guess." * hinter.knows_best_guess
                print(_advice(model, hinter, hinter.go_on, offer))
            case "next" | "n":
                print(_advice(model, hinter, hinter.go_on))
            case command if command.startswith("check"):
                print(_check(model, hinter, answer[len("check") :]))
            case "board" | "history" if model.game.turns:
                told = 0
            case "board" | "history":
                print("No guesses yet.")
            case _:
                model.submit_text(answer)
                if model.refusal:
                    print(model.refusal)
                elif model.notice:
                    print(wording.MOVED_ON)
                else:
                    print(wording.feedback(model.game.turns[-1].feedback))
                    told += 1
        told = _recount(model.game, told)
    print(model.game.result)


def _opening(game: Game) -> str:
    if game.is_puzzle:
        return f"{game.title}. Exactly one code fits these guesses. You have one guess to name it."
    return wording.settings(game.rules)


def _instructions(rules: Rules) -> str:
    hard = " Hard mode: each guess must fit all the counts so far." if rules.hard else ""
    return f"The code is {wording.code_shape(rules)}.{hard} Type a guess, hint, help or quit."


def _help(game: Game) -> str:
    hints = (
        "Each hint gives the next step."
        if game.is_puzzle
        else "A hint gives a step towards a guess, and next the one after. "
        "A second hint gives the best guess."
    )
    check = "Type check and a row to hear whether it could be the code."
    board = "Type board to read the guesses back."
    return " ".join([_instructions(game.rules), wording.COUNTS_EXPLAINED, hints, check, board])


def _recount(game: Game, told: int) -> int:
    """Tell the guesses after those already told. Returns how many are now told."""
    for number, turn in enumerate(game.turns[told:], told + 1):
        guess, counts = wording.digits(turn.guess), wording.feedback(turn.feedback)
        print(f"Guess #{number} was {guess}: {counts}")
    return len(game.turns)


def _advice(model: GameModel, hinter: Hinter, ask: Callable[[], None], offer: str = "") -> str:
    """What the coach answers, unless another window has played meanwhile."""
    turns = model.game.turns
    ask()
    more = " Type next for the next step."
    match model.notice if model.game.turns == turns and not model.game.over else None:
        case Hint(proposal=proposal):
            return list(as_text(model.rules, hinter.told))[-1] + more * (not proposal) + offer
        case Doubt(text):
            return in_words(text) + more + offer
        case News(text) | Checked(text):
            return in_words(text)
    return wording.MOVED_ON


def _check(model: GameModel, hinter: Hinter, row: str) -> str:
    if not words(row):
        return "Which row? Type check and then its numbers."
    try:
        return _advice(model, hinter, partial(hinter.check, read_guess(row, model.rules)))
    except Refusal as refusal:
        return str(refusal)
