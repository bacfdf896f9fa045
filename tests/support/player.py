"""Plays the app under Pilot by what is on the screen, as a player would."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual.strip import Strip

from mastermind_tui.cli.arguments import read_launch
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.app import MastermindApp

CLASSIC_1215 = "--preset classic --code 1215"
PHONE = (34, 16)


@asynccontextmanager
async def playing(flags="", size=(80, 24)):
    app = MastermindApp(read_launch(flags.split())[0], Store())
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def strips(self):
        """What is on the screen, less what lies behind a dialog."""
        screen = self.app.screen
        region = next(iter(screen.query("Dialog")), screen).region
        with self.app._context():
            strips = screen._compositor.render_strips()
        return [
            Strip.blank(region.x) + strip.crop(region.x, region.right)
            if y in region.line_range
            else Strip([])
            for y, strip in enumerate(strips)
        ]

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        """The screen as one line, so that wrapped sentences read whole."""
        return _as_one_line(self.lines)

    def text_of(self, selector):
        region = self.app.screen.query_one(selector).region
        return _as_one_line(
            line[region.x : region.right] for line in self.lines[region.y : region.bottom]
        )

    @property
    def message(self):
        return re.sub(r" ([,.])", r"\1", self.text_of("#message"))  # chips are padded

    @property
    def row(self):
        """The active row, as in `1 [·] · ·`."""
        line = self.lines[self.find("Guess #")[1]]
        return " ".join(line[: line.index("Guess #")].split()[1:])

    @property
    def lit_rows(self):
        return sorted(int(n) for line in self.lines for n in re.findall(r"^ *▌ *(\d+)", line))

    @property
    def accent(self):
        """The colour of a lit button."""
        return self.app.current_theme.primary

    def find(self, text, on_line_of=""):
        for y, line in reversed(list(enumerate(self.lines))):
            if text in line and on_line_of in line:
                return line.index(text) + len(text) // 2, y
        raise AssertionError(f"{text!r} is not on the screen:\n" + "\n".join(self.lines))

    def cell(self, place, on_line_of="Guess #"):
        y = self.find(on_line_of)[1]
        return list(re.finditer(r"\[?([\d·]+)", self.lines[y]))[place + 1].start(1), y

    def palette(self, number):
        y = next(y for y, line in enumerate(self.lines) if " Del" in line)
        return self.lines[y].index(str(number)), y

    def chip(self, row, place):
        """A played chip, by the number of its guess and its position, both from 1."""
        y, line = self._played_line(row)
        label = re.match(r"[ ▌]*\d+?", line).end() + (row > 9)
        return label + [found.start() for found in re.finditer(r"\d", line[label:])][place - 1], y

    def played(self, row):
        """What a played row shows, as in `1◐ 1○ 2 3 ● ◐ ○ ○ 1 of 2 0 ✓`."""
        region = self.app.screen.query_one("Board").region
        text = _as_one_line([self._played_line(row)[1][: region.right]])
        return text.removeprefix(str(row)).strip()

    def _played_line(self, row):
        region = self.app.screen.query_one("Board").region
        lines = [(y, self.lines[y]) for y in reversed(region.line_range)]
        return next((y, line) for y, line in lines if re.match(rf"[ ▌]*{row}.*[●◐○]", line))

    def square(self, number, position=0):
        """A square of the grid of marks, or with no position, the number at the head of its row."""
        region = self.app.screen.query_one("MarksGrid").region
        for y in region.line_range:
            line = self.lines[y][region.x : region.right]
            if re.match(rf"\W*{number}\W*?│", line):
                return region.x + list(re.finditer(r"[\d·]", line))[position].start(), y
        raise AssertionError("the grid is not on the screen:\n" + "\n".join(self.lines))

    def style_at(self, where):
        x, y = self.find(where) if isinstance(where, str) else where
        [segment] = self.strips[y].crop(x, x + 1)
        return segment.style

    def fill_at(self, where):
        return self.style_at(where).bgcolor.get_truecolor().hex

    def ink_at(self, where):
        return self.style_at(where).color.get_truecolor().hex

    async def settle(self):
        """Wait until all input has been acted on and laid out."""
        admitted = asyncio.Event()
        self.app.call_later(admitted.set)

        async def all_done():
            await admitted.wait()
            await self.app.gate.emptied()

        waiting = asyncio.create_task(all_done())
        await self.until(lambda: waiting.done() or self.app.return_code is not None)
        waiting.cancel()

    async def think(self):
        """Wait until the coach has finished."""
        await self.until(lambda: not self.app.workers)
        await self.settle()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.002)

    async def sees(self, text):
        await self.think()
        assert text in self.text, "\n".join(self.lines)

    async def send(self, *messages):
        """In one burst, as a terminal would; Pilot waits between events."""
        for message in messages:
            self.app.post_message(message)
        await self.settle()

    async def press(self, *keys):
        await self.send(*map(key_event, keys))

    async def type(self, text):
        await self.press(*("enter" if key == "\n" else key for key in text))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def click(self, where, button=1):
        at = self.find(where) if isinstance(where, str) else where
        await self.pilot.click(offset=at, button=button)
        await self.settle()

    async def hover(self, where):
        await self.pilot.hover(offset=self.find(where) if isinstance(where, str) else where)
        await self.settle()

    async def drag(self, start, *path):
        moves = (mouse(events.MouseMove, at) for at in path)
        await self.send(mouse(events.MouseDown, start), *moves, mouse(events.MouseUp, path[-1]))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.outer_size == (width, height))
        await self.settle()


def key_event(key):
    names = {"?": "question_mark", " ": "space", "+": "plus", "-": "minus"}
    return events.Key(names.get(key, key), key if len(key) == 1 else None)


def mouse(kind, at, button=1):
    return kind(None, *at, 0, 0, button, False, False, False, *at)


def _as_one_line(lines):
    return " ".join(re.sub("[│─╭╮╰╯▄▀▐▌▁▂▃▅▆▇]", " ", " ".join(lines)).split())
