"""Starts the full-screen game, and says afterwards what should outlast it."""

import gc

from mastermind_tui.cli.output import Failure, warn
from mastermind_tui.game.launch import Launch


def play_full_screen(launch: Launch) -> None:
    # Importing makes many objects and no garbage: collecting meanwhile only delays the first frame.
    gc.disable()
    from mastermind_tui.storage.store import Store
    from mastermind_tui.ui.app import MastermindApp

    store = Store()
    app = MastermindApp(launch, store)
    gc.freeze()
    gc.enable()
    app.run()
    if app.shared:
        print("\n\n".join(app.shared))
    for news in store.database.take_news():
        warn(news)
    if app.failure:
        raise app.failure
    if app.return_code:
        raise Failure("the terminal could not be read.")
