"""The game as prompts and lines, for screen readers and scripts."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from mastermind_tui.cli.output import PROGRAM, tell_news
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LABELS, LIMITS, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_setting

if TYPE_CHECKING:
    from mastermind_tui.storage.store import Store


def play_plain(launch: Launch) -> None:
    prompt = Prompt()
    if not prompt.interactive:
        prompt.until_quit(partial(_play_unsaved, launch, prompt))
        return
    from mastermind_tui.storage.store import Store  # a piped game stores nothing

    store = Store()
    try:
        prompt.until_quit(partial(_play_saved, launch, prompt, store))
    finally:
        tell_news(store.parting_news())


def _play_unsaved(launch: Launch, prompt: Prompt) -> None:
    _play(GameModel(launch.puzzle or _new_game(launch, prompt)), prompt)


def _play_saved(launch: Launch, prompt: Prompt, store: "Store") -> None:
    from mastermind_tui.storage.saver import Saver, open_game

    def tell_trouble() -> None:
        tell_news(store.database.take_news())

    game = store.puzzle(launch.puzzle) if launch.puzzle else _continued(launch, prompt, store)
    if game is None:
        game = _new_game(launch, prompt)
        store.remember(asdict(game.rules))
    model = open_game(store, game)
    Saver(model, store)  # it subscribes itself
    model.subscribe(tell_trouble)
    tell_trouble()
    _play(model, prompt)
    if (last := store.last_finished()) and last.id == game.id:
        print(f"To see what each guess was worth, run: {PROGRAM} review")


def _continued(launch: Launch, prompt: Prompt, store: "Store") -> Game | None:
    """The latest unfinished game, if there is one and the player wants it."""
    if launch.given or launch.code or not (games := store.unfinished()):
        return None
    game = games[0]
    question = f"Continue {game.title}, {game.progress}?"
    if not game.counted:
        question += " It has a friend's code, and will not count."
    return game if prompt.ask(f"{question} (yes or no, default yes):", _read_yes, "yes") else None


def _read_yes(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise Refusal(f"{wording.quoted(answer)} is not an answer here: use yes or no.")
    return answer.lower().startswith("y")


def _new_game(launch: Launch, prompt: Prompt) -> Game:
    settings = launch.settings

    def with_answer(setting: str, answer: str) -> Settings:
        return Settings.of(settings.changed(**{setting: read_setting(setting, answer)}).rules())

    for setting in launch.missing:
        limits, default = LIMITS[setting], getattr(settings, setting)
        question = f"{LABELS[setting]} ({limits[0]} to {limits[-1]}, default {default}):"
        settings = prompt.ask(question, partial(with_answer, setting), str(default))
    return Game.deal(settings.rules(), launch.code)


def _play(model: GameModel, prompt: Prompt) -> None:
    print(_opening(model.game))
    print(_instructions(model.game.rules))
    told = _recount(model.game, 0)
    while not model.game.over:
        answer = prompt.ask(f"Guess #{told + 1}:", str)
        match answer.lower():
            case "help" | "?":
                print(_help(model.game))
            case "hint" | "h":
                print(_hint(model))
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
    if game.grade:
        return f"{game.title}. Exactly one code fits these guesses. You have one guess to name it."
    return wording.settings(game.rules)


def _instructions(rules: Rules) -> str:
    hard = " Hard mode: each guess must fit all the feedback so far." if rules.hard else ""
    return f"The code is {wording.code_shape(rules)}.{hard} Type a guess, hint, help or quit."


def _help(game: Game) -> str:
    hints = (
        "Each hint gives the next step." if game.grade else "A second hint gives the best guess."
    )
    board = "Type board to read the guesses back."
    return " ".join([_instructions(game.rules), wording.COUNTS_EXPLAINED, hints, board])


def _recount(game: Game, told: int) -> int:
    """Tell the guesses after those already told. Returns how many are now told."""
    for number, turn in enumerate(game.turns[told:], told + 1):
        print(
            f"Guess #{number} was {wording.digits(turn.guess)}: {wording.feedback(turn.feedback)}"
        )
    return len(game.turns)


def _hint(model: GameModel) -> str:
    """What gives hints is imported here, as most games ask for none."""
    from mastermind_tui.reasoning.hints import next_step, reasoned_hint

    again = model.ask_hint()
    game = model.game
    if game.over:
        return wording.MOVED_ON
    if game.grade:
        step = next_step(game.rules, game.turns, model.concluded)
        model.argue(step.text, step.rows, step.crossed)
        return step.text
    if not again:
        return f"{reasoned_hint(game.rules, game.turns, model.notes).text} {wording.ASK_AGAIN}"
    from mastermind_tui.solver.hints import hint

    return hint(game.rules, game.turns, again=True).text
