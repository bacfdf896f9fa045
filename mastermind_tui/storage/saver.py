"""Saves a game as it is played, by subscribing to its model like any widget.

The "draft" is the half-typed row. A "mark" is a tick or a cross that the player has set down.
"""

from mastermind_tui.game.marks.marking import Marks
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.storage.backlog import MarkChanges
from mastermind_tui.storage.store import Store


def open_game(store: Store, game: Game) -> GameModel:
    """The model of a game as it is stored, with its half-typed row and its marks."""
    saved = store.current(game)
    return GameModel(saved.game, saved.draft, saved.marks)


class Saver:
    """Stores a model's changes.

    Create the saver before any widget subscribes to the model. Subscribers are called in order, so
    a guess is then stored before it is shown.

    The half-typed row is not written at every key press. It is stored with the next guess or mark,
    or by `save_row` or `flush`.
    """

    def __init__(self, model: GameModel, store: Store) -> None:
        self._model = model
        self._store = store
        self._follow_new_game()
        model.subscribe(self._on_change)

    def flush(self) -> None:
        """Store what is still unsaved: the half-typed row, and changes whose write failed."""
        if self._row_is_unsaved:
            self._save()  # Saving also retries the changes whose write failed.
        else:
            self._store.flush()

    def save_row(self) -> None:
        """Store the half-typed row, if it has changed."""
        if self._row_is_unsaved:
            self._save()

    def _follow_new_game(self) -> None:
        """Start to track the game that the model now holds, and store it if that cannot wait."""
        self._remember_model()
        self._row_is_unsaved = False
        # Most games are not stored until the player does something. There are two exceptions. A
        # puzzle shows its rows at once, so it has begun as soon as it opens. A game that is not
        # `counted` may have a code that a friend set, which would be lost if it were not stored.
        must_be_stored_at_once = self._game.is_puzzle or not self._game.counted
        if must_be_stored_at_once and not self._game.over:
            self._save()

    def _remember_model(self) -> None:
        """Keep what the model holds now, to tell later what has changed."""
        self._game = self._model.game
        self._draft = self._model.draft
        self._marks = self._model.marks

    def _on_change(self) -> None:
        """Store the game if a guess, a mark or the like has changed, or start on a new game."""
        model = self._model
        if model.game.id != self._game.id:
            self.flush()  # This stores what is left of the previous game.
            self._follow_new_game()
            return
        game_has_changed = model.game != self._game
        mark_changes = _mark_changes(self._marks, model.marks)
        if model.draft.cells != self._draft.cells:
            self._row_is_unsaved = True
        self._remember_model()
        if game_has_changed or mark_changes:
            self._save_and_catch_up(mark_changes)

    def _save_and_catch_up(self, mark_changes: MarkChanges) -> None:
        """Save the game, and update the model if the stored game turns out to be different.

        The stored game differs if another running copy of the program has played in the same game.
        """
        stored = self._save(mark_changes)
        if stored != self._game:
            self._game = stored  # It is set first, so that `_on_change` does not save it again.
            self._model.catch_up(stored)

    def _save(self, mark_changes: MarkChanges | None = None) -> Game:
        """Store the game, with the half-typed row if that is unsaved. Returns the stored game."""
        draft = self._draft if self._row_is_unsaved else None
        self._row_is_unsaved = False
        return self._store.save(self._game, draft, marks=mark_changes)


def _mark_changes(before: Marks, after: Marks) -> MarkChanges:
    """Map each mark that changed to True if it was made, or to False if it was taken back.

    The store puts each mark that was made at the end of its list.
    """
    taken_back = [mark for mark in before if mark not in after]
    kept = tuple(mark for mark in before if mark in after)
    kept_still_come_first = after[: len(kept)] == kept
    # If the kept marks have moved, every mark is made again, so that the new order is stored.
    made = after[len(kept) :] if kept_still_come_first else after
    return dict.fromkeys(taken_back, False) | dict.fromkeys(made, True)
