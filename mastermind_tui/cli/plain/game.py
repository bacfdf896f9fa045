"""One game or puzzle, from its opening lines to its result.

The "voice" says whom the lines are worded for: `PIPED` for a script, `SPOKEN` for a screen reader,
and `TERMINAL` for both. An "aside" is a word such as `hint`, typed in place of a guess.
"""

from functools import partial

from mastermind_tui.cli.plain.asides import Asides
from mastermind_tui.cli.plain.voice import Voice, spaced
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import LABELS, LIMITS, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_setting

# In these sentences, `check` and `board` are the commands that the player types.
HOW_TO_CHECK_A_PART = "Type check and part of a row, with a dot for each gap, to hear each tally."
_HOW_TO_CHECK = "Type check and a row to hear whether it could be the code."
_HOW_TO_READ_BACK = "Type board to read the guesses back."
_OTHER_WAYS_TO_PLAY = (
    "There is more to play. Each of these flags starts with two dashes, as --plain does.",
    "--learn is the course, with five lessons and Practice.",
    "--ladder is the ladder of puzzles.",
    "--daily is the code of the day, and --daily-puzzle the puzzle of the day.",
    "The command play takes the rows of any puzzle.",
)


def play_unsaved(launch: Launch, prompt: Prompt) -> None:
    """Plays a piped game, which stores nothing."""

    def play_one() -> None:
        game = launch.ready_made or new_game(launch, prompt)
        play(GameModel(game), prompt, Voice.PIPED)

    prompt.run_allowing_quit(play_one)


def new_game(launch: Launch, prompt: Prompt) -> Game:
    """Deals a game with the settings from the flags, after asking for any that are missing."""
    settings = launch.settings
    defaults = {"length": settings.length, "guesses": settings.guesses}
    for setting in launch.missing:
        limits = LIMITS[setting]
        default = defaults[setting]
        question = f"{LABELS[setting]} ({limits[0]} to {limits[-1]}, default {default}):"
        settings = prompt.ask(question, partial(_with_answer, settings, setting), str(default))
    return Game.deal(settings.rules(), launch.code)


def play(model: GameModel, prompt: Prompt, voice: Voice) -> None:
    """Asks for guesses until the game is over."""
    opening_lines = [_opening(model.game, voice), _instructions(model.rules)]
    for line in opening_lines:
        print(voice.in_short_lines(line) if voice is Voice.SPOKEN else line)
    _tell_rows(model.game, voice, told_row_count=0)
    asides = Asides(model, voice)
    while not model.game.over:
        told_row_count = len(model.game.turns)
        line = prompt.ask(voice.prompt_for_guess(told_row_count + 1), str)
        if line.lower() in ("help", "?"):
            print(_help(model.game, voice))
        elif answer := asides.answer_to(line):
            print(answer)
        elif _try_guess(model, line, voice):
            told_row_count += 1  # The player's own guess is not read back.
        # The same game may be open in another window, so any guesses played there are printed.
        _tell_rows(model.game, voice, told_row_count)
    _tell_result(model.game, voice)


def is_a_word(line: str) -> bool:
    """Whether the line is two or more letters, and so a word rather than a mistyped guess."""
    return len(line) > 1 and line.replace(" ", "").isalpha()


def _with_answer(settings: Settings, setting: str, answer: str) -> Settings:
    """A copy of `settings` in which the named setting has the value that the player typed.

    Raises a `Refusal` if the answer is invalid or makes the rules unplayable, so that the prompt
    asks again.
    """
    changed = settings.changed(**{setting: read_setting(setting, answer)})
    changed.rules()  # This is called only to raise a `Refusal` if the settings are unplayable.
    return changed


def _try_guess(model: GameModel, line: str, voice: Voice) -> bool:
    """Plays the line as a guess, and prints its counts or the reason why it was not played.

    Returns whether the guess was played.
    """
    if voice is not Voice.PIPED and is_a_word(line):
        print(f"{wording.quoted(line)} means nothing here: type a guess, hint, help or quit.")
        return False
    model.submit_text(line)
    if model.refusal:
        print(model.refusal)
        return False
    # A notice is a message from the model. After a guess, it can have only one cause.
    another_window_played_first = model.notice is not None
    if another_window_played_first:
        print(wording.MOVED_ON)
        return False
    # The spoken voice is used only for puzzles. A puzzle ends after one guess, and its result is
    # printed instead of the counts.
    if voice is not Voice.SPOKEN:
        print(wording.feedback(model.game.turns[-1].feedback))
    return True


def _opening(game: Game, voice: Voice) -> str:
    if not game.is_puzzle:
        return wording.settings(game.rules)
    task = "Exactly one code fits these guesses. You have one guess to name it."
    return f"{_name_of_puzzle(game, voice)}. {task}"


def _name_of_puzzle(puzzle: Game, voice: Voice) -> str:
    """What to call a puzzle. A listener gets a fuller name, such as `Level 4, counting`."""
    if level := puzzle.ladder_level:
        return level.title if voice is Voice.SPOKEN else level.name
    if puzzle.day and voice is Voice.SPOKEN:
        return f"Daily puzzle of {puzzle.day:%A}, {puzzle.day.day} {puzzle.day:%B}"
    return puzzle.title


def _instructions(rules: Rules) -> str:
    hard_note = " Hard mode: each guess must fit all the counts so far." if rules.hard else ""
    return f"The code is {wording.code_shape(rules)}.{hard_note} Type a guess, hint, help or quit."


def _help(game: Game, voice: Voice) -> str:
    """The answer to `help`, in which the words `next` and `rows` are commands.

    A script gets it all on one line. A listener gets a line for each topic, and also hears of the
    other ways to play.
    """
    if game.is_puzzle:
        about_hints = "Each hint gives the next step."
    else:
        about_hints = (
            "A hint gives a step towards a guess, and next the one after. "
            "A second hint gives the best guess."
        )
    basics = [_instructions(game.rules), wording.COUNTS_EXPLAINED, about_hints, _HOW_TO_CHECK]
    if voice is Voice.PIPED:
        return " ".join([*basics, _HOW_TO_READ_BACK])
    basics.append("A hint or a check counts as help.")
    about_rows = "Type rows to hear the guesses again, number by number."
    return voice.in_short_lines(
        "\n".join([*basics, HOW_TO_CHECK_A_PART, about_rows, *_OTHER_WAYS_TO_PLAY])
    )


def _tell_rows(game: Game, voice: Voice, told_row_count: int) -> None:
    """Prints the played rows, except the first `told_row_count` of them."""
    for number, turn in enumerate(game.turns[told_row_count:], told_row_count + 1):
        print(voice.played_row(number, turn))


def _tell_result(game: Game, voice: Voice) -> None:
    """Prints the result of a finished game.

    After a loss on a terminal, the code is repeated number by number for a screen reader.
    """
    if voice is Voice.SPOKEN:
        result = voice.with_codes_spaced(game.result, [game.code, game.turns[-1].guess])
        print(result if game.won else voice.in_short_lines(f"Missed. {result}"))
        return
    print(game.result)
    has_several_numbers = game.rules.length > 1  # A single number would sound the same again.
    if voice is Voice.TERMINAL and not game.won and has_several_numbers:
        print(f"That is {spaced(game.code)}.")
