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
        self._unsaved = False
        model.subscribe(self._on_change)

    def flush(self) -> None:
        """Store what is still unsaved: the half-typed row, or a guess whose write failed."""
        if self._unsaved:
            self._save()

    def _on_change(self) -> None:
        game, draft = self._model.game, self._model.draft
        if game.id != self._game.id:
            self.flush()
            self._game, self._draft, self._unsaved = game, draft, False
        # The row is not worth a write for every key.
        self._unsaved = self._unsaved or draft.cells != self._draft.cells
        moved, self._game, self._draft = game != self._game, game, draft
        if moved and (stored := self._save()) and stored != game:
            self._game = stored
            self._model.catch_up(stored)

    def _save(self) -> Game | None:
        stored = self._store.save(self._game, self._draft)
        self._unsaved = stored is None
        return stored
