"""Timing on a pty, and the table in which figures meet their goals."""

import os
import re
import sys
import time
from pathlib import Path
from statistics import median

from tests.support.terminal import Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
_ESCAPES = re.compile(rb"\x1b\[[0-9;?]*[a-zA-Z]")

missed_goals = []
regressions = []


def report(name, value, unit, goal, detail="", *, today=None, noise=0):
    """Prints a figure, for which less is better, beside its goal.

    A missed goal is only printed. The run fails on a regression: a figure that is worse than
    `today`, the one in docs/benchmarks.md, by more than its measured `noise`. A time in seconds
    differs from machine to machine and so has no `today`. It fails if it misses its goal.
    """
    verdict = ""
    if goal is not None:
        verdict = f"goal {goal:<7g}{'met' if value <= goal else 'MISSED'}"
        if value > goal:
            missed_goals.append(name)
    limit = goal if today is None else today + noise
    if limit is not None and value > limit + 1e-9:
        regressions.append(name)
        detail = f"WORSE than {limit:g}. {detail}"
    print(f"{name:44}{value:9.6g} {unit:3} {verdict:19}{detail}", flush=True)


def report_ratio(name, pairs, unit, goal, *, today=None, noise=0):
    """The median ratio of pairs measured back to back, which cancels the machine's drift."""
    ours, yardstick = map(median, zip(*pairs, strict=True))
    ratio = round(median(first / second for first, second in pairs), 2)
    detail = f"{ours:.1f} against {yardstick:.1f} {unit}"
    report(name, ratio, "x", goal, detail, today=today, noise=noise)


def milliseconds_until(terminal, text, since, offset=0):
    """Reads raw bytes, since emulating the screen would take longer than the game does."""
    while text.encode() not in _ESCAPES.sub(b"", terminal.output[offset:]):
        assert terminal.read(30), f"never painted: {text}"
    return 1000 * (time.perf_counter() - since)


def launch(text, flags="", **options):
    with Terminal(flags, **options) as terminal:
        return milliseconds_until(terminal, text, terminal.started)


def response(terminal, keys, text):
    rest(terminal)
    offset, since = len(terminal.output), time.perf_counter()
    terminal.send(keys)
    return milliseconds_until(terminal, text, since, offset)


def rest(terminal):
    """Let painting finish, as it would between a player's keys."""
    while terminal.read(0.06):
        pass


def megabytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
