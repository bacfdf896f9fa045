"""A finished game as a short text with no spoilers."""

from mastermind_tui.game.challenge import challenge_id
from mastermind_tui.game.state import Game


def share_text(game: Game) -> str:
    rules = game.rules
    result = f"{len(game.turns) if game.won else 'X'}/{rules.guesses}"
    puzzle = f"--daily {game.day}" if game.day else f"--challenge {challenge_id(game)}"
    return "\n".join(
        [
            f"Mastermind {game.title}: {result}{', with help' if game.helped else ''}",
            *(" ".join(peg.value for peg in t.feedback.pegs(rules.length)) for t in game.turns),
            f"mastermind-tui {puzzle}{' --hard' if game.day and rules.hard else ''}",
        ]
    )
