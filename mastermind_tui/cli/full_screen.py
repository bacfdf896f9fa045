"""Starts the full-screen game, and afterwards prints shared texts and any warnings."""

from mastermind_tui.cli.output import Failure, tell_news, warn
from mastermind_tui.game.launch import Launch
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.app import MastermindApp


def play_full_screen(launch: Launch) -> None:
    store = Store(Database(default_path(), announce=warn))
    app = MastermindApp(launch, store)
    app.run()
    if app.shared:  # These are the texts that the player asked to share.
        print("\n\n".join(app.shared))
    storage_warnings = store.parting_news()
    tell_news(storage_warnings)
    if app.failure is not None:
        raise app.failure
    if app.return_code:  # The app ended badly, but with no exception of its own.
        raise Failure("the terminal could not be read.")
