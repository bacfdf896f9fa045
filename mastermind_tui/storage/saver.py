"""Saving, as one more subscriber of the model."""

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.storage.store import Store


class Saver:
    """Subscribe it before any widget: a guess is then stored before its feedback shows."""

    def __init__(self, model: GameModel, store: Store) -> None:
        self._model, self._store = model, store
        self._game: Game = model.game
        self._draft: Draft = model.draft
        # Whether there is more to store than the guesses. A friend's code is worth it untouched.
        self._pending = not model.game.counted and not model.game.turns
        model.subscribe(self._on_change)

    def flush(self) -> None:
        """Store what is still unsaved: the half-typed row, and games whose write failed."""
        if self._pending:
            self._save()
        else:
            self._store.flush()

    def _on_change(self) -> None:
        game, draft = self._model.game, self._model.draft
        if game.id != self._game.id:
            self.flush()
            self._game, self._draft = game, draft
        # The row is not worth a write for every key.
        self._pending = self._pending or draft.cells != self._draft.cells
        moved, self._game, self._draft = game != self._game, game, draft
        if moved and (stored := self._save()) != game:
            self._game = stored
            self._model.catch_up(stored)

    def _save(self) -> Game:
        draft, self._pending = self._draft if self._pending else None, False
        return self._store.save(self._game, draft)
