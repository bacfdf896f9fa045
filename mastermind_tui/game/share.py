"""A finished game as a short text with no spoilers."""

from mastermind_tui.game.challenge import challenge_id
from mastermind_tui.game.state import Game, GameKind


def share_text(game: Game, skill: int) -> str:
    rules = game.rules
    result = f"{len(game.turns) if game.won else 'X'}/{rules.guesses}, skill {skill}"
    if game.helped:
        result += ", with help"
    rows = [" ".join(peg.value for peg in turn.feedback.pegs(rules.length)) for turn in game.turns]
    return "\n".join([f"Mastermind {game.title}: {result}", *rows, _command(game)])


def _command(game: Game) -> str:
    """The command that plays the same game."""
    if game.kind is not GameKind.DAILY:
        return f"mastermind-tui --challenge {challenge_id(game)}"
    command = f"mastermind-tui --daily {game.day}"
    return f"{command} --hard" if game.rules.hard else command


def challenge_text(game: Game) -> str:
    return f"Can you break my code?\n{_command(game)}"
