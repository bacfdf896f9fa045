"""A finished game or puzzle as a short text for a chat. No text gives the code away."""

from mastermind_tui.game.challenge import challenge_id
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording


def share_text(game: Game, skill: int) -> str:
    """A game's result, the pegs of each guess, and the command that plays the same game.

    `skill` is the review's score for the player's guesses.
    """
    guess_count_or_x = len(game.turns) if game.won else "X"
    heading = _heading(game, f"{guess_count_or_x}/{game.rules.guesses}, skill {skill}")
    rows = [_pegs(turn) for turn in game.turns]
    return "\n".join([heading, *rows, _command(game)])


def puzzle_share_text(puzzle: Game) -> str:
    """A puzzle's result, its given rows, how to solve it in the chat, and its command."""
    heading = _heading(puzzle, "solved" if puzzle.won else "missed")
    rows = [f"{wording.digits(turn.guess)} {_pegs(turn)}" for turn in puzzle.given_turns]
    task = f"Find the one code that fits: {wording.code_shape(puzzle.rules)}."
    meanings = [f"{peg.value} {meaning}" for peg, meaning in wording.PEG_MEANINGS.items()]
    legend = f"Each number earns a peg, in no order: {', '.join(meanings)}."
    return "\n".join([heading, *rows, task, legend, _command(puzzle)])


def challenge_text(game: Game) -> str:
    """An invitation to break a code that the player has set."""
    return f"Can you break my code?\n{_command(game)}"


def _heading(game: Game, result: str) -> str:
    """The first line: `Mastermind Classic: 4/10, skill 98, with help`."""
    heading = f"Mastermind {game.title}: {result}"
    if game.helped:
        heading += ", with help"
    if game.replayed:
        heading += ", replayed"
    return heading


def _pegs(turn: Turn) -> str:
    """The pegs that a guess earned: `● ◐ ○ ○`."""
    return " ".join(peg.value for peg in turn.feedback.pegs(len(turn.guess)))


def _command(game: Game) -> str:
    """The command that opens the same game or puzzle."""
    match game.kind:
        case GameKind.DAILY if game.rules.hard:
            return f"mastermind-tui --daily {game.day} --hard"
        case GameKind.DAILY:
            return f"mastermind-tui --daily {game.day}"
        case GameKind.DAILY_PUZZLE:
            return f"mastermind-tui --daily-puzzle {game.day}"
        case GameKind.LADDER_PUZZLE | GameKind.POSTED_PUZZLE:
            return _play_command(game)
    return f"mastermind-tui --challenge {challenge_id(game)}"


def _play_command(puzzle: Game) -> str:
    """The command that opens this puzzle from its given rows.

    The command has a flag for the symbols or the repeats if they differ from the classic rules.
    """
    parts = ["mastermind-tui play"]
    if puzzle.rules.symbols != PRESETS["classic"].symbols:
        parts.append(f"--symbols {puzzle.rules.symbols}")
    if not puzzle.rules.repeats:
        parts.append("--no-repeats")
    parts += [_as_argument(turn) for turn in puzzle.given_turns]
    return " ".join(parts)


def _as_argument(turn: Turn) -> str:
    """A row as a command-line argument, in the board game's black and white pegs: `1122=1b1w`."""
    black_count = turn.feedback.in_position
    white_count = turn.feedback.correct - black_count
    return f"{wording.digits(turn.guess)}={black_count}b{white_count}w"
