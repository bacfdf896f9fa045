import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import read_guess
from tests.support.games import CLASSIC, game_of


@pytest.mark.parametrize(
    "text",
    [
        *("1234", "1 2 3 4", "1,2,3,4", "1;2;3;4", "1\t2\t3\t4", "１２３４", "１，２，３，４"),
        *("  12 34 ", "1, 2, 3, 4,", "1234\r\n", "\ufeff1234", "1\u00a02\u30003 4"),
        *("1-2-3-4", "1 – 2 – 3 – 4", "12-34", "1.2.3.4.", "1/2/3/4", "1|2|3|4", "1_2_3_4"),
        *(
            "[1,2,3,4]",
            "(1, 2, 3, 4)",
            "{1 2 3 4}",
            "[1][2][3][4]",
            "<1234>",
            "['1', '2', '3', '4']",
        ),
        *('"1234"', "“1234”", "«1234»", "`1234`", "**1234**", "（１ー２ー３ー４）", "1\u200b234"),
        *("١٢٣٤", "12,34", "12; 3; 4", "01,02,03,04"),
    ],
)
def test_forms_that_read_the_same(text):
    assert read_guess(text, CLASSIC) == (1, 2, 3, 4)


@pytest.mark.parametrize("keys", ["1-2-3-4", "[1, 2, 3, 4]", "1 2/3|4"])
def test_separators_typed_on_the_board_are_passed_over(keys):
    model = GameModel(game_of("1215"))
    for key in keys:
        model.type(key)
        assert model.refusal is None
    assert model.draft.cells == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("123", "Too short: 3 numbers given, 4 needed."),
        ("1", "Too short: 1 number given, 4 needed."),
        ("12345", "Too long: 5 numbers given, 4 needed."),
        ("1274", "7 in position 3 is out of range: use 1 to 6."),
        ("0123", "0 in position 1 is out of range: use 1 to 6."),
        ("1 2 12 4", "12 in position 3 is out of range: use 1 to 6."),
        ("12,3,4,5", "12 in position 1 is out of range: use 1 to 6."),
        ("1-2-12-4", "12 in position 3 is out of range: use 1 to 6."),
        ("[1,-2,3,4]", "'-2' reads as a negative number: use 1 to 6."),
        ("[]", "Too short: 0 numbers given, 4 needed."),
        ("5,[red]x,5,5", "'[red]x' in position 2 is not a number: use 1 to 6."),
        ("1x34", "'x' in position 2 is not a number: use 1 to 6."),
        ("1²34", "'²' in position 2 is not a number: use 1 to 6."),
        ("1\x1b[2J", r"'\x1b' in position 2 is not a number: use 1 to 6."),
        ("12\udcff4", "Byte 0xFF at character 3 is not UTF-8: send the line as UTF-8 text."),
        ("1" * 1001, "Too long: the line has over 1,000 characters."),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_refusals_name_the_part_that_is_wrong(text, reason):
    with pytest.raises(Refusal) as refusal:
        read_guess(text, CLASSIC)
    assert str(refusal.value) == reason


@given(st.text(st.characters() | st.sampled_from("123 ,\x1b\u202e")))
def test_any_text_gives_a_guess_or_a_printable_reason(text):
    try:
        sound = CLASSIC.allows(read_guess(text, CLASSIC))
    except Refusal as refusal:
        sound = str(refusal).isprintable()
    assert sound
