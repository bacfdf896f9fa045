"""Whatever the player does, the board is true, and Undo brings back just what was shown."""

from itertools import permutations, product

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mastermind_tui.coach import narration
from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import in_force
from mastermind_tui.game.marks.signs import Findings, Sign
from mastermind_tui.game.model.notice import Checked, Marked
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import contradictions
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.storage.saver import Saver, open_game
from mastermind_tui.storage.store import Store
from tests.support.games import QUICK, cross, facts_in, game_of, tick

LENGTH, SYMBOLS = 3, 4
NUMBERS = st.integers(1, SYMBOLS)
PLACES = st.integers(0, LENGTH - 1)
STEPS = st.sampled_from([1, 1, -1])
ROWS = st.tuples(*[NUMBERS] * LENGTH)


def ways_to_score(code, guess):
    """Each way to hand out the pegs. Which of two misplaced twins earns one is open."""
    exact = {place for place in range(len(code)) if code[place] == guess[place]}
    for order in permutations(set(range(len(code))) - exact):
        unmatched = [code[place] for place in order]
        pegs = dict.fromkeys(exact, Sign.IN_POSITION)
        for place in order:
            pegs[place] = Sign.WRONG_POSITION if guess[place] in unmatched else Sign.NO_PEG
            if guess[place] in unmatched:
                unmatched.remove(guess[place])
        yield [pegs[place] for place in range(len(code))]


def is_true(signs, code, guess):
    """A tick says that one of the twins earns a peg, so it may stand on any of them."""
    ticked = {guess[place] for place, sign in enumerate(signs) if sign is Sign.CORRECT}
    for pegs, order in product(ways_to_score(code, guess), permutations(range(len(guess)))):
        swaps = [(place, other) for place, other in enumerate(order) if place != other]
        if any(
            guess[place] != guess[other] or guess[place] not in ticked for place, other in swaps
        ):
            continue
        if any(signs[place] in (Sign.IN_POSITION, Sign.WRONG_POSITION) for place, _ in swaps):
            continue
        if all(agrees(sign, pegs[other]) for sign, other in zip(signs, order, strict=True)):
            return True
    return False


def agrees(sign, peg):
    return sign in (None, peg) or (sign is Sign.CORRECT and peg is not Sign.NO_PEG)


def signs_shown(model):
    return [model.picture.signs(model.rules, turn) for turn in model.game.turns]


def shown(model):
    return model.row_shown.cells, model.marks, model.work.hint, signs_shown(model)


class Playing(RuleBasedStateMachine):
    @initialize(repeats=st.booleans(), secret=st.permutations([1, 2, 3, 4]), guess=ROWS)
    def deal(self, repeats, secret, guess):
        rules = Rules(LENGTH, 99, SYMBOLS, repeats)
        code = (secret[0], secret[1], secret[0] if repeats else secret[2])
        self.codes = [row for row in product(rules.numbers, repeat=LENGTH) if rules.allows(row)]
        self.open(Game(rules, code).play((4, 4, 4)))
        self.play(guess)

    def open(self, game):
        self.model = open_game(Store(), game)
        self.saver = Saver(self.model, Store())
        self.hinter = Hinter(self.model)
        self.earlier = []  # What was shown before each action that Undo must take back.

    def act(self, action, *arguments):
        before, work = shown(self.model), self.model.work
        action(*arguments)
        if not self.model.work.has_same_content(work):
            self.earlier.append(before)

    @rule(key=st.sampled_from("1234."))
    def type(self, key):
        row = self.model.row_shown
        self.act(self.model.type, key)
        if not row.full and row.cursor < LENGTH:  # The row in view is the row that a key edits.
            assert self.model.row_shown.cells == row.typed(None if key == "." else int(key)).cells

    @rule(edit=st.sampled_from(["erase", "delete", "clear", "recall", "clear_marks"]))
    def edit(self, edit):
        self.act(getattr(self.model, edit))

    @rule(place=PLACES, step=STEPS)
    def click_a_cell(self, place, step):
        self.act(self.model.cycle, place, step)

    @rule(row=st.integers(0, 9), place=PLACES, step=STEPS)
    def click_a_chip(self, row, place, step):
        row %= len(self.model.game.turns)
        self.act(self.model.step_chip, row + 1, place, step)
        assert isinstance(self.model.notice, Marked)

    @rule(number=NUMBERS, place=st.none() | PLACES, step=STEPS)
    def click_a_square(self, number, place, step):
        self.act(self.model.step_square, Fact(number, place), step)

    @rule(pages=st.integers(1, 6))
    def hint(self, pages):
        """All the pages of a hint are one action. It is none if it closes with nothing marked."""
        if self.model.work.hint is None:
            self.model.close_notice()
            self.act(self.hinter.go_on)
        while pages and self.model.work.hint:
            self.hinter.go_on()
            pages -= 1

    @precondition(lambda self: self.model.work.hint)
    @rule()
    def escape(self):
        own_row = self.model.draft.cells
        self.model.close_notice()
        assert self.model.row_shown.cells == own_row
        if self.earlier and self.earlier[-1][:3] == shown(self.model)[:3]:
            self.earlier.pop()

    @rule()
    def switch_check(self):
        self.model.set_checking(not self.model.checking)
        self.earlier.clear()  # The same work now has another picture.

    @rule(guess=ROWS)
    def play(self, guess):
        if guess != self.model.game.code:
            self.model.submit_text("".join(map(str, guess)))
            self.earlier.clear()

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        self.model.undo()
        assert shown(self.model) == self.earlier.pop()
        assert narration.of_undo(self.model.undone, self.model.work)

    @rule()
    def restart(self):
        self.model.set_checking(False)
        before = shown(self.model)
        self.saver.flush()
        self.open(self.model.game)
        assert shown(self.model) == before

    @invariant()
    def every_sure_sign_is_true_of_every_code_that_the_marks_allow(self):
        model = self.model
        picture, turns = model.picture, model.game.turns
        if isinstance(model.notice, Checked) or (picture.supposing and not model.work.hint):
            return  # These signs are of a row that is only supposed.
        marked = facts_in(in_force(model.rules, model.marks))
        allowed = [code for code in self.codes if all(fact.is_true_of(code) for fact in marked)]
        if picture.tallied or model.work.hint:  # Check and hints also go by the counts.
            allowed = [code for code in allowed if not contradictions(code, turns)]
        sure = picture._replace(findings=Findings(picture.findings.sure))
        for turn, code in product(set(turns), allowed):
            assert is_true(sure.signs(model.rules, turn), code, turn.guess), code


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=40, stateful_step_count=30)


def signs_of_first_row(model):
    return "".join(sign.value if sign else "-" for sign in signs_shown(model)[0])


def words_of_undo(model):
    model.undo()
    return in_words(narration.of_undo(model.undone, model.work))


def test_with_no_marks_no_chip_has_a_sign_and_a_twin_gets_one_only_with_its_fellow():
    model = GameModel(game_of("312", "115", QUICK))
    assert signs_of_first_row(model) == "---"
    model.step_square(Fact(1), -1)
    assert signs_of_first_row(model) == "✓○-"


def test_undo_brings_back_the_mark_that_a_click_took_off_and_says_so():
    model = GameModel(game_of("5261", "5314"))
    model.step_chip(1, 1, 1)
    for _ in range(4):
        model.step_chip(1, 0, 1)
    assert words_of_undo(model) == "Put back the mark: position 1 is 5."
    assert facts_in(model.marks) == (cross(3), tick(5, 1))
    assert words_of_undo(model) == "Undid the mark: position 1 is 5."
    assert signs_of_first_row(model) == "✓○--"


def test_undo_takes_back_changes_to_the_row_but_never_a_guess():
    model = GameModel(game_of("5261", "5314"))
    model.step_chip(1, 1, 1)
    model.paste("1122")
    model.erase()
    assert words_of_undo(model) == "Put back the 2 in position 4."
    model.submit()
    assert words_of_undo(model) == "Undid the mark: there is no 3."
    assert (model.can_undo, len(model.game.turns), any(model.draft.cells)) == (False, 2, False)


def test_the_tick_stays_on_the_twin_that_was_clicked_after_a_restart(store):
    model = open_game(store, game := game_of("5461", "3344"))
    Saver(model, store)
    for _ in range(2):
        model.step_chip(1, 3, 1)
    assert signs_of_first_row(open_game(store, game)) == "---✓"


def test_under_check_a_mark_shows_even_where_the_row_would_hide_it():
    model = GameModel(game_of("5261", "5314"))
    model.set_checking(True)
    model.paste("5261")
    model.step_chip(1, 0, 1)
    assert signs_of_first_row(model) == "○---"
    model.erase()
    assert signs_of_first_row(model)[0] == "●"
