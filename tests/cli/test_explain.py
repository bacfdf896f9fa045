import pytest

LOCK = "--alphabet 0-9 682=1b 614=1w 206=2w 738=0 380=1w"


def test_it_argues_its_way_to_the_code_of_a_lock(run):
    status, out, err = run(f"explain {LOCK}")
    assert (status, len(err)) == (0, 5)
    assert out[0].startswith("Guess 4 has none correct, so there is no 3, 7 or 8.")
    assert out[-1].endswith("the code is 042.")


def test_it_proves_the_code_however_long_that_takes(run):
    out = run("explain 3223=2,1 5343=2,1 4326=3,1").out
    assert len(out) > 12
    assert out[-1].endswith("he code is 5236.")


def test_it_speaks_in_the_players_names(run):
    out = run(
        "explain --alphabet red,orange,blue -", "guess,black,white\norange orange red,0,1"
    ).out
    assert "Say it is the red" in " ".join(out)
    assert not any("<" in line or "number" in line for line in out)


def test_an_article_suits_its_symbol(run):
    assert "Say it is an 8," in " ".join(run("explain --symbols 9 1122=0 3344=0 8899=1w").out)


def test_pegs_are_words_for_a_screen_reader(run):
    out = run("explain 2523=1b 6545=2w 2466=3w").out
    assert "3 correct, 3 in position from 4624" in out[-1]
    assert "".join(out).isascii()


@pytest.mark.parametrize("rows", ["", "1122=4b", "--guesses 1 1122=0", "1122=0 " * 20])
def test_any_position_has_a_thread(run, rows):
    status, out, _ = run(f"explain {rows}")
    assert (status, "ry " in out[-1] or "he code is" in out[-1]) == (0, True)


@pytest.mark.parametrize("rows", ["1122=2,1 1122=0,0", "1122=1x"])
def test_it_refuses_what_solve_refuses(run, rows):
    assert run(f"explain {rows}") == run(f"solve {rows}")


def test_a_rule_keeps_its_name_in_a_game_of_colours(run):
    assert run("explain RROO=1b").out[-1] == "Try new numbers: fill up with Y, G and B. Try RYGB."
