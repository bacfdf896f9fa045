"""Saves a game as it is played, by subscribing to its model like any widget."""

from mastermind_tui.game.marks.marking import Mark, Marks
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.storage.store import Store


def open_game(store: Store, game: Game) -> GameModel:
    """The model of a game as it is stored, with its half-typed row and its marks."""
    return GameModel(*store.current(game))


class Saver:
    """Stores a model's changes. It subscribes first, so a guess is stored before it shows."""

    def __init__(self, model: GameModel, store: Store) -> None:
        self._model, self._store = model, store
        self._follow_new_game()
        model.subscribe(self._on_change)

    def flush(self) -> None:
        """Store what is still unsaved: the half-typed row, and games whose write failed."""
        if self._pending:
            self._save()
        else:
            self._store.flush()

    def save_row(self) -> None:
        """Store the half-typed row, if it has changed."""
        if self._pending:
            self._save()

    def _follow_new_game(self) -> None:
        model = self._model
        self._game, self._draft, self._marks = model.game, model.draft, model.marks
        self._pending = False  # whether the half-typed row is still to be stored
        # A puzzle and a friend's code cannot be dealt again, so they are worth keeping untouched.
        if (model.game.is_puzzle or model.game.kind is GameKind.FRIEND) and not model.game.over:
            self._save()

    def _on_change(self) -> None:
        game, draft, marks = self._model.game, self._model.draft, self._model.marks
        if game.id != self._game.id:
            self.flush()
            self._follow_new_game()
            return
        moved = game != self._game
        changes = _changes(self._marks, marks)
        # The row is not worth a write for every key.
        self._pending = self._pending or draft.cells != self._draft.cells
        self._game, self._draft, self._marks = game, draft, marks
        if (moved or changes) and (stored := self._save(changes)) != game:
            self._game = stored
            self._model.catch_up(stored)

    def _save(self, marks: dict[Mark, bool] | None = None) -> Game:
        draft = self._draft if self._pending else None
        self._pending = False
        return self._store.save(self._game, draft, marks=marks)


def _changes(before: Marks, after: Marks) -> dict[Mark, bool]:
    """The marks that were taken back or made. If the order has changed, all count as made."""
    taken_back = [mark for mark in before if mark not in after]
    kept = tuple(mark for mark in before if mark in after)
    made = after[len(kept) :] if after[: len(kept)] == kept else after
    return dict.fromkeys(taken_back, False) | dict.fromkeys(made, True)
