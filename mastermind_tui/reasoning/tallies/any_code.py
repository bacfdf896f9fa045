"""Arguments that need no row, because they are true of any code."""

from mastermind_tui.game.facts import Fact, copies_of, most_copies, places_in, places_of
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import so_many
from mastermind_tui.reasoning.phrases import ORDINALS, positions
from mastermind_tui.reasoning.tallies.tally import Inference, Tally


class OnePerPosition(Tally):
    """A position holds one of the numbers."""

    effort = 8

    def __init__(self, rules: Rules, place: int) -> None:
        super().__init__(rules, [Fact(number, place) for number in rules.numbers], 1)
        self._position = positions([place])

    def reason(self, inference: Inference) -> str:
        return f"that leaves just one number for {self._position}"

    def in_one_breath(self, inference: Inference) -> str:
        return f"that leaves only {chips(inference.facts[0].number)} for {self._position}"

    def objection(self, inference: Inference) -> str:
        return f"no number is left for {self._position}"


class Copies(Tally):
    """A number fills as many positions as the code has copies of it: one 4 needs one position."""

    effort = 8

    def __init__(self, rules: Rules, number: int) -> None:
        missing = [fact.opposite for fact in copies_of(rules, number)]
        super().__init__(rules, [*places_of(rules, number), *missing], most_copies(rules))
        self._number = chips(number)

    def effort_of(self, inference: Inference) -> int:
        counts_them = all(fact.place is None and fact.holds for fact in inference.facts)
        return 0 if counts_them else self.effort

    def reason(self, inference: Inference) -> str:
        if not self.fills(inference):
            left = places_in(self.left(inference))
            room = f"just {so_many(len(left), 'position')}" if left else "no position"
            return f"that leaves {room} for {self._number}"
        if not self.rules.repeats:
            return "the code has no repeats"
        if len(places := places_in(inference.premises)) == 1:
            return f"the only {self._number} is in {positions(places)}"
        return f"every {self._number} is already found, in {positions(places)}"

    def in_one_breath(self, inference: Inference) -> str | None:
        left = places_in(self.left(inference))
        if self.fills(inference) or not places_in(inference.facts):
            return None
        which = f"the {self._number}" if len(left) == 1 else f"the copies of {self._number}"
        return f"that leaves only {positions(left)} for {which}"

    def objection(self, inference: Inference) -> str:
        if not self.fills(inference):
            left = places_in(self.left(inference))
            which = f"the {ORDINALS[len(left) + 1]}" if left else "the"
            return f"{which} {self._number} has nowhere to go"
        if self.rules.repeats:
            return f"there is one {self._number} too many"
        return f"the {self._number} would repeat"
