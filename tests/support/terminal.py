"""Runs a program on a real pseudo-terminal and reads its screen."""

import codecs
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

GAME = [str(Path(sys.executable).with_name("mastermind-tui"))]
# Keyboard-protocol and mode queries, which pyte would print as text.
_UNKNOWN_TO_PYTE = re.compile(r"\x1b\[[<>]\d*u|\x1b\[\?\d+\$p|\x1b\]52;.*?\x07")
_UNFINISHED_SEQUENCE = re.compile(r"\x1b(\[[^@-~]*|\][^\x07]*)?\Z")
_PATIENCE = 30


class Terminal:
    def __init__(self, flags="", *, size=(80, 24), command=GAME, **environment):
        self.output = bytearray()
        self._fed, self._held = 0, ""
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._screen = pyte.Screen(*size)
        self._stream = pyte.Stream(self._screen)
        self.master, self._slave = pty.openpty()
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", *size[::-1], 0, 0))
        self._modes = termios.tcgetattr(self._slave)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*command, *flags.split()],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    @property
    def screen(self):
        text = self._held + self._decode(self.output[self._fed :])
        unfinished = _UNFINISHED_SEQUENCE.search(text)
        cut = unfinished.start() if unfinished else len(text)
        self._fed, self._held = len(self.output), text[cut:]
        self._stream.feed(_UNKNOWN_TO_PYTE.sub("", text[:cut]))
        return self._screen

    @property
    def text(self):
        return " ".join(re.sub("[│▄▀▐▌]", " ", " ".join(self.screen.display)).split())

    @property
    def restored(self):
        """Whether every mode that the program switched is back as it was."""
        switches = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        as_found = {mode: b"h" if mode in (b"7", b"25") else b"l" for mode in switches}
        return switches == as_found and termios.tcgetattr(self._slave) == self._modes

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def has_read_all(self):
        return not struct.unpack("i", fcntl.ioctl(self._slave, termios.FIONREAD, bytes(4)))[0]

    def read(self, timeout):
        """Take what the program has written, waiting at most so long for something."""
        ready = select.select([self.master], [], [], timeout)[0]
        if ready:
            self.output += os.read(self.master, 1 << 16)
        return bool(ready)

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "timed out on:\n" + "\n".join(self.screen.display)
            self.read(0.02)

    def sees(self, text):
        self.until(lambda: text in self.text)

    def find(self, text, on_line_of=""):
        def lines():
            display = enumerate(self.screen.display)
            return [(line, y) for y, line in display if text in line and on_line_of in line]

        self.until(lines)
        line, y = lines()[-1]
        return line.index(text), y

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def hang_up(self):
        """Close the window."""
        for name in ("master", "_slave"):
            with suppress(KeyError):
                os.close(vars(self).pop(name))


def press(at, button=0):
    return f"\x1b[<{button};{at[0] + 1};{at[1] + 1}M"


def move(at):
    return f"\x1b[<32;{at[0] + 1};{at[1] + 1}M"


def release(at, button=0):
    return f"\x1b[<{button};{at[0] + 1};{at[1] + 1}m"


def click(at, button=0):
    """The button has the terminal's number for it: 0 for the left, and 2 for the right."""
    return press(at, button) + release(at, button)
