"""Plain mode on a terminal, where games are saved and offered again."""

from dataclasses import asdict
from functools import partial

from mastermind_tui.cli.output import PROGRAM, tell_news, warn
from mastermind_tui.cli.plain import new_game, play
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.saver import Saver, open_game
from mastermind_tui.storage.store import Store

_WHOSE = {
    GameKind.FRIEND: " It has a friend's code, and will not count.",
    GameKind.CHALLENGE: " It is a friend's challenge.",
}


def play_saved(launch: Launch, prompt: Prompt) -> None:
    store = Store(Database(default_path(), announce=warn))
    try:
        prompt.until_quit(partial(_play, launch, prompt, store))
    finally:
        tell_news(store.parting_news())


def _play(launch: Launch, prompt: Prompt, store: Store) -> None:
    def tell_trouble() -> None:
        tell_news(store.database.take_news())

    game = (
        store.game_to_open(launch.ready_made)
        if launch.ready_made
        else _continued(launch, prompt, store)
    )
    if game is None:
        game = new_game(launch, prompt)
        store.remember(asdict(game.rules))
    model = open_game(store, game)
    Saver(model, store)  # It subscribes itself.
    model.subscribe(tell_trouble)
    tell_trouble()
    play(model, prompt)
    if (last := store.last_finished()) and last.id == game.id:
        print(f"To see what each guess was worth, run: {PROGRAM} review")


def _continued(launch: Launch, prompt: Prompt, store: Store) -> Game | None:
    """The latest unfinished game, if there is one and the player wants it."""
    if launch.given or launch.code or not (games := store.unfinished()):
        return None
    game = games[0]
    question = f"Continue {game.title}, {game.progress}?{_WHOSE.get(game.kind, '')}"
    return game if prompt.ask(f"{question} (yes or no, default yes):", _read_yes, "yes") else None


def _read_yes(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise Refusal(f"{wording.quoted(answer)} is not an answer here: use yes or no.")
    return answer.lower().startswith("y")
