"""Starts the full-screen game, and says afterwards what should outlast it."""

import gc
import sys
from typing import cast

from mastermind_tui.cli.output import Failure, warn
from mastermind_tui.game.launch import Launch


def play_full_screen(launch: Launch) -> None:
    # Starting makes many objects and little garbage. The app resumes collecting once it shows.
    gc.disable()
    # asyncio loads OpenSSL if it can, which is slow, and the game never uses the network.
    cast(dict[str, object], sys.modules).setdefault("ssl", None)
    from mastermind_tui.storage.store import Store
    from mastermind_tui.ui.app import MastermindApp

    store = Store()
    app = MastermindApp(launch, store)
    app.run()
    if app.shared:
        print("\n\n".join(app.shared))
    for news in store.database.take_news():
        warn(news)
    if app.failure:
        raise app.failure
    if app.return_code:
        raise Failure("the terminal could not be read.")
