"""Plays the game on a pty and saves what it shows as the pictures in assets/: `make pictures`."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.support.terminal import Terminal

ASSETS = Path(__file__).parent.parent / "assets"
WIDTH, HEIGHT, FONT_SIZE = 12, 24, 20  # pixels
GAME = "--preset classic --code 4615"
OPENING = "1122\r3344\r1536\r"
# For each picture: the size, then keys and what they bring to the screen.
PICTURES = {
    "board": ((80, 24), [(OPENING + "64", "6 4 [·]")]),
    "coach": ((100, 24), [(OPENING + "chh", "still fit"), ("", "Best guess")]),
    "review": ((80, 28), [(OPENING + "4615\rv", "Guess 4")]),
    "phone": ((34, 16), [(OPENING + "64", "6 4 [·]")]),
}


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


with tempfile.TemporaryDirectory() as home:
    os.environ.pop("NO_COLOR", None)
    for name, (size, steps) in PICTURES.items():
        with Terminal(GAME, size=size, MASTERMIND_TUI_HOME=home, COLORTERM="truecolor") as terminal:
            terminal.sees("Guess #1")
            for keys, text in steps:
                terminal.send(keys)
                terminal.sees(text)
            while terminal.read(0.2):
                pass
            picture(terminal.screen).save(ASSETS / f"{name}.png", optimize=True)
