"""Plays the game on a pty and saves what it shows as the pictures in assets/: `make pictures`."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import standing_after
from mastermind_tui.game.scoring import first_contradiction
from mastermind_tui.game.state import Game
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.storage.store import Store
from tests.support.games import CLASSIC, game_of
from tests.support.terminal import Terminal

ASSETS = Path(__file__).parent.parent / "assets"
WIDTH, HEIGHT, FONT_SIZE = 12, 24, 20  # pixels
# For each picture: the size, then keys and what they bring to the screen.
PICTURES = {
    "board": ((80, 38), [("2515\rc526", "2 of 3")]),
    "check": ((80, 24), [("2515\rc54", "1 of 3")]),
    "hint": ((80, 24), [("2515\rh", "Earlier"), ("\r\r", "2 of")]),
    "phone": ((34, 16), [("2515\rc52", "2/3")]),
    "win": ((80, 24), [("2515\r5261\r", "Make it fit")]),
    "review": ((80, 24), [("2515\r1562\r5261\rv", "The rule:"), ("g", "Best was")]),
    "practice": ((80, 24), [("nl6", "1 of 5"), ("1234\r", "Not yet")]),
    "statistics": ((80, 24), [("s", "You now waste")]),
    "ladder": ((80, 24), [("np", "The ladder")]),
}


def fill(store):
    """A record in which ever more guesses could be the code, some puzzles, and a game under way."""
    dice.seed(0)
    for to_come in reversed(range(24)):
        game = Game.deal(CLASSIC)
        while not game.over:
            guess = CLASSIC.draw_code()
            if not first_contradiction(guess, game.turns) or dice.random() < 0.0001 * to_come:
                game = game.play(guess)
        store.save(game)
    for outcome in "yyyynyynyyyn":
        puzzle = new_puzzle(standing_after(store.puzzle_results()).level)
        store.save(puzzle.play(puzzle.code if outcome == "y" else puzzle.turns[0].guess))
    store.save(game_of("5261", "1123 4546"))


def fonts():
    try:
        return [ImageFont.truetype(f"DejaVuSansMono{b}.ttf", FONT_SIZE) for b in ("", "-Bold")]
    except OSError:
        sys.exit("The pictures need the DejaVu Sans Mono font (fonts-dejavu-core on Debian).")


def picture(screen):
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw, faces = ImageDraw.Draw(image), fonts()
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, fill = ("white" if c == "default" else f"#{c}" for c in (cell.fg, cell.bg))
            if cell.reverse:
                ink, fill = fill, ink
            draw.rectangle((left, top, left + WIDTH, top + HEIGHT), fill)
            draw.text((left, top), cell.data, ink, faces[cell.bold])
    return image


os.environ.pop("NO_COLOR", None)
for name, (size, steps) in PICTURES.items():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MASTERMIND_TUI_HOME=home, COLORTERM="truecolor")
        fill(Store())
        with Terminal(size=size) as terminal:
            for keys, text in [("", "Continue"), ("\r", "Guess #3"), *steps]:
                terminal.send(keys)
                terminal.sees(text)
            while terminal.read(0.3):
                pass
            picture(terminal.screen).save(ASSETS / f"{name}.png", optimize=True)
