"""A session of plain mode: continues or begins a game, saves it, and then offers the next.

The "ladder" is a series of levels of puzzles, and the player's "standing" is their place on it. A
level's "grade" is its difficulty, which decides the kind of argument that its puzzles need.
"""

from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_tui.cli.output import tell_news, warn
from mastermind_tui.cli.plain.choices import agrees, choose
from mastermind_tui.cli.plain.course import take_course
from mastermind_tui.cli.plain.game import new_game, play
from mastermind_tui.cli.plain.voice import Voice
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.cli.real_board.review_text import review_of_game
from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises import replays
from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.hints.thread import as_text, thread
from mastermind_tui.game.ladder import LEVELS, Level, standing_after
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.share import puzzle_share_text, share_text
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.outcome import claim_worked_example, puzzle_outcome
from mastermind_tui.storage.saver import Saver, open_game
from mastermind_tui.storage.store import Store

_REMARK_ON_KIND = {
    GameKind.FRIEND: " It has a friend's code, and will not count.",
    GameKind.CHALLENGE: " It is a friend's challenge.",
    GameKind.REPLAYED_CHALLENGE: " It is a replayed challenge, and will not count.",
}
_LEVEL_NAMED = {str(level.number): level for level in LEVELS}


def play_saved(launch: Launch, prompt: Prompt) -> None:
    """Plays games that are kept in the player's store, until the player quits."""
    store = Store(Database(default_path(), announce=warn))
    try:
        prompt.run_allowing_quit(_Session(prompt, store, launch).run)
    finally:
        tell_news(store.parting_news())


def play_and_forget(launch: Launch, prompt: Prompt) -> None:
    """Plays the course or the ladder through a pipe, with a store that is deleted afterwards."""
    with TemporaryDirectory() as folder:
        store = Store(Database(Path(folder, "games.sqlite3")))
        prompt.run_allowing_quit(_Session(prompt, store, launch).run)


class _Session:
    def __init__(self, prompt: Prompt, store: Store, launch: Launch) -> None:
        self._prompt = prompt
        self._store = store
        self._launch = launch
        # The saver watches the current game, and stores each change to the game.
        self._saver: Saver | None = None

    def run(self) -> None:
        """Plays one game or puzzle after another.

        The loop ends only by an exception: any prompt raises `Quit` when the player types `quit`.
        """
        game = self._first_game()
        voice = self._first_voice(game)
        while True:
            finished_game = self._play(game, voice)
            if finished_game.is_puzzle:
                level = self._choose_level_after(finished_game)
                game = self._prepare_puzzle(level)
                voice = Voice.SPOKEN
            else:
                self._offer_review_and_share(finished_game)
                game = Game.deal(finished_game.rules)

    def _first_game(self) -> Game:
        """Prepares the game or puzzle to begin with, asking the player any questions that it needs.

        If the flags ask for the course, the course is run first, and a classic game follows it. The
        rules of a new game are stored as the settings for next time.
        """
        launch = self._launch
        if launch.opens == "course":
            take_course(self._prompt, self._store)
            return Game.deal(PRESETS["classic"])
        if launch.opens == "ladder":
            standing = standing_after(self._store.puzzle_results())
            print(f"You are on level {standing.number} of {len(LEVELS)}. {standing.outlook}")
            return self._prepare_puzzle(standing.level)
        if launch.ready_made:
            return self._store.game_to_open(launch.ready_made)
        if continued := self._offer_unfinished_game():
            return continued
        game = new_game(launch, self._prompt)
        self._store.remember(asdict(game.rules))
        return game

    def _first_voice(self, game: Game) -> Voice:
        """The voice for the session's first game.

        Scripts may read the output of ordinary games and of `--puzzle`, so those games use the
        fixed wording of `Voice.TERMINAL`. The ladder, daily puzzles and posted puzzles are worded
        for a screen reader.
        """
        if self._launch.opens == "ladder":
            return Voice.SPOKEN
        # Outside the ladder, a ladder puzzle is one that `--puzzle` has dealt.
        is_from_puzzle_flag = game.kind is GameKind.LADDER_PUZZLE
        is_daily_or_posted_puzzle = game.is_puzzle and not is_from_puzzle_flag
        return Voice.SPOKEN if is_daily_or_posted_puzzle else Voice.TERMINAL

    def _offer_unfinished_game(self) -> Game | None:
        """Offers to continue the latest unfinished game, and returns it if the player agrees.

        Returns None without asking if there is no such game, or if the flags describe a new game.
        """
        flags_describe_a_new_game = bool(self._launch.given or self._launch.code)
        if flags_describe_a_new_game:
            return None
        unfinished_games = self._store.unfinished()
        if not unfinished_games:
            return None
        game = unfinished_games[0]
        question = f"Continue {game.title}, {game.progress}?{_REMARK_ON_KIND.get(game.kind, '')}"
        return game if agrees(self._prompt, question) else None

    def _play(self, game: Game, voice: Voice) -> Game:
        """Plays the game to its end, saving it as it goes, and returns the finished game."""
        model = open_game(self._store, game)
        self._saver = Saver(model, self._store)
        model.subscribe(self._tell_database_warnings)
        self._tell_database_warnings()
        play(model, self._prompt, voice)
        return model.game

    def _tell_database_warnings(self) -> None:
        """Prints any new warnings from the database, such as that a save has failed."""
        tell_news(self._store.database.take_news())

    def _offer_review_and_share(self, game: Game) -> None:
        """Prints the review's headline, and then the review or the share text on request.

        It returns when the player types `again`. If they type `quit`, `choose` raises `Quit`.
        """
        if not game.turns:  # It was given up in another window, so there is nothing to review.
            choose(self._prompt, "again or quit", ["again"])
            return
        report = ask.report_on(game)
        print(report.headline)
        offer = "review, share, again or quit"
        while True:
            match choose(self._prompt, offer, ["review", "share", "again"]):
                case "review":
                    review = "\n".join(review_of_game(game, spaced=True))
                    print(Voice.SPOKEN.in_short_lines(review))
                case "share":
                    _tell_share_text(share_text(game, report.skill))
                case "again":
                    return

    def _choose_level_after(self, puzzle: Game) -> Level:
        """Prints the puzzle's outcome, and returns the level that the player wants next.

        Until then it prints the solution or the share text on request. If the player types `quit`,
        `choose` raises `Quit`.
        """
        for sentence in puzzle_outcome(self._store, puzzle).sentences:
            print(sentence)
        offer = f"solution, share, next, a level from 1 to {len(LEVELS)}, or quit"
        while True:
            match choose(self._prompt, offer, ["solution", "share", "next", *_LEVEL_NAMED]):
                case "solution":
                    _tell_steps(replays.solution(puzzle).exercise)
                case "share":
                    _tell_share_text(puzzle_share_text(puzzle))
                case "next":
                    return standing_after(self._store.puzzle_results()).level
                case number:
                    return _LEVEL_NAMED[number]

    def _prepare_puzzle(self, level: Level) -> Game:
        """Returns the unfinished puzzle of this level, or else a new one.

        A player at a terminal may first be offered a worked example.
        """
        if self._prompt.interactive:
            self._offer_example_once(level)
        return self._store.game_to_open(ask.new_puzzle(level))

    def _offer_example_once(self, level: Level) -> None:
        """Offers the worked example for the level's grade, unless it has been offered before."""
        # Claiming the example records the offer in the store, so every later claim for the same
        # grade fails, even if the player declines now.
        claim_succeeded = claim_worked_example(self._store, level)
        if not claim_succeeded:
            return
        question = f"This level needs {level.argument}. Hear an example first?"
        if agrees(self._prompt, question):
            _tell_example(replays.example(level.grade).exercise)


def _tell_example(example: Exercise) -> None:
    print(example.instruction)
    for number, turn in enumerate(example.game.turns, 1):
        print(Voice.SPOKEN.played_row(number, turn))
    _tell_steps(example)
    print("That was the example. Now yours.")


def _tell_steps(explanation: Exercise) -> None:
    """Prints every step of the argument that solves the exercise's puzzle."""
    puzzle = explanation.game
    steps = thread(puzzle.rules, puzzle.turns, prove=True, grade=puzzle.grade)
    for number, text in enumerate(as_text(puzzle.rules, steps, spaced=True), 1):
        print(Voice.SPOKEN.in_short_lines(f"Step {number}: {text}"))


def _tell_share_text(text: str) -> None:
    """Prints how many lines to copy, and then the share text.

    A screen reader may skip the lines of pegs, so a listener could not tell where the text ends.
    """
    print(f"To share it, copy the next {len(text.splitlines())} lines.")
    print(text)
