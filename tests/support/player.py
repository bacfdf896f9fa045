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
    def strips(self):
        """What is on the screen, less what lies dimmed behind a dialog."""
        screen = self.app.screen
        region = next(iter(screen.query("#box")), screen).region
        return [
            Strip.blank(region.x) + strip.crop(region.x, region.right)
            if y in region.line_range
            else Strip([])
            for y, strip in enumerate(screen._compositor.render_strips())
        ]

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        """The screen as one line, so that wrapped sentences read whole."""
        return " ".join(re.sub("[│▄▀▁▂▃▅▆▇]", " ", " ".join(self.lines)).split())

    @property
    def row(self):
        """The active row, as in `1 [·] · ·`."""
        line = self.lines[self.find("Guess #")[1]]
        return " ".join(line[: line.index("Guess #")].split()[1:])

    def find(self, text, on_line_of=""):
        for y, line in reversed(list(enumerate(self.lines))):
            if text in line and on_line_of in line:
                return line.index(text) + len(text) // 2, y
        raise AssertionError(f"{text!r} is not on the screen:\n" + "\n".join(self.lines))

    def cell(self, place):
        y = self.find("Guess #")[1]
        return list(re.finditer(r"\[?([\d·]+)", self.lines[y]))[place + 1].start(1), y

    def palette(self, number):
        return self.find(str(number), on_line_of="Del")

    async def settle(self):
        """Wait until all input has been acted on and laid out."""
        done = asyncio.Event()
        if self.app.call_later(done.set):
            await self.until(lambda: done.is_set() or self.app.return_code is not None)
        if self.app.return_code is None:
            await self.app._laid_out()

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.002)

    async def sees(self, text):
        try:
            await self.until(lambda: text in self.text)
        except TimeoutError:
            raise AssertionError(f"{text!r} never showed:\n" + "\n".join(self.lines)) from None

    async def send(self, *messages):
        # Pilot's own mouse skips `App.on_event`, through which a real one comes.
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
        await self.send(mouse(events.MouseDown, at, button), mouse(events.MouseUp, at, button))

    async def drag(self, start, *path):
        moves = (mouse(events.MouseMove, at) for at in path)
        await self.send(mouse(events.MouseDown, start), *moves, mouse(events.MouseUp, path[-1]))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()


def key_event(key):
    names = {"?": "question_mark", " ": "space", "+": "plus", "-": "minus"}
    return events.Key(names.get(key, key), key if len(key) == 1 else None)


def mouse(kind, at, button=1):
    return kind(None, *at, 0, 0, button, False, False, False, *at)
