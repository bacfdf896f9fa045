import pytest

from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import a_chip, in_words

COLOURS = Alphabet(["red", "orange", "blue"])


@pytest.mark.parametrize(
    ("alphabet", "noun"),
    [
        (NUMBERS, "number"),
        (Alphabet("1234"), "number"),
        (Alphabet("0123456789"), "digit"),
        (Alphabet("ROYGBP"), "colour"),
        (COLOURS, "colour"),
        (Alphabet("ABCDEF"), "letter"),
        (Alphabet("AB12"), "symbol"),
        (Alphabet(["up", "down"]), "symbol"),
    ],
)
def test_symbols_are_called_what_they_are(alphabet, noun):
    text = in_words("Numbers first: one number, two numbers. The number of guesses.", alphabet)
    assert text == f"{noun.title()}s first: one {noun}, two {noun}s. The number of guesses."


def test_an_article_suits_its_symbol_even_at_the_start():
    assert in_words("A <2> or a <2>, not a <1>.", COLOURS) == "An orange or an orange, not a red."


def test_codes_of_words_are_kept_apart():
    assert in_words("<1,2>, <2,1> or <3,3>", COLOURS) == "red,orange; orange,red or blue,blue"
    assert in_words("<1,2>, <2,1> or <3,3>") == "12, 21 or 33"


def test_a_sentence_has_the_right_article_for_the_screen_and_for_any_alphabet():
    text = f"{a_chip(7)}, {a_chip(8)} or {a_chip(10)}"
    assert text == "a <7>, an <8> or a <10>"
    assert in_words(text) == "a 7, an 8 or a 0"
    assert in_words(text, Alphabet("2345678901")) == "an 8, a 9 or a 1"


def test_a_code_can_be_spaced_for_a_screen_reader():
    assert in_words("Try <1,2,10,5>, with a <2>.", spaced=True) == "Try 1 2 0 5, with a 2."


def test_for_a_listener_a_word_stands_between_the_codes_of_a_list():
    text = "Play <1,6>, <4,6>, <4,2> or <2,1>, but not <1>, <2> or <3>."
    assert in_words(text, spaced=True) == "Play 1 6 or 4 6 or 4 2 or 2 1, but not 1, 2 or 3."
