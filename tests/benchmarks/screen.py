"""Launch, keys, memory and idling, beside the bare app."""

import time

from tests.benchmarks.measure import (
    BARE,
    launch,
    megabytes,
    processor_seconds,
    report,
    report_ratio,
    response,
    rest,
)
from tests.support.terminal import Terminal

LAUNCHES, KEYS, RESTARTS, IDLE_SECONDS = 61, 40, 500, 10
# How far each ratio was seen to stray between runs of the same code.
LAUNCH_NOISE, KEY_NOISE, MEMORY_NOISE = 0.05, 0.2, 0.02


def run():
    _launch()
    _keys()
    _memory()
    _restarts_and_idling()
    _keys_with_check()  # This comes last, since Check stays on for the next game.


def _launch():
    """Until the key bar, which is the last line of the frame."""
    launches = (("setup", "", 1.5, 1.5), ("board", "--preset classic", 1.45, 1.48))
    for screen, flags, goal, today in launches:
        pairs = [(launch("Quit", flags), launch("Ready", command=BARE)) for _ in range(LAUNCHES)]
        report_ratio(f"launch to the {screen}", pairs, "ms", goal, today=today, noise=LAUNCH_NOISE)


def _keys():
    flags = "--preset classic --guesses 99 --code 6666"
    with Terminal(command=BARE) as bare, Terminal(flags) as game:
        bare.sees("Ready")
        for guess, lead_up in ((1, ""), (90, "1122\r" * 89)):
            game.sees("Guess #")
            game.send(lead_up)
            game.sees(f"Guess #{guess} ")
            rounds = []
            for key in "35" * (KEYS // 2):
                rounds.append((response(game, key, f" {key} "), response(bare, key, f" {key} ")))
                game.send("\x7f")
            report_ratio(
                f"number key to chip, guess {guess}", rounds, "ms", 2, today=1.53, noise=KEY_NOISE
            )


def _keys_with_check():
    """Each of these numbers changes every one of the nine played rows."""
    rows = "".join(f"35{a}{b}{a}\r" for a in "124" for b in "467")
    with Terminal(command=BARE) as bare, Terminal("--preset super --code 88885") as game:
        bare.sees("Ready")
        game.sees("Guess #")
        game.send(f"{rows}c")
        game.sees("still fit")
        rounds = []
        for key in "5" * KEYS:
            rounds.append((response(game, key, "5◐"), response(bare, key, f" {key} ")))
            game.send("\x7f")
            bare.send("3")
        report_ratio(
            "the same with Check, guess 10 of super", rounds, "ms", 2.5, today=2.41, noise=KEY_NOISE
        )


def _memory():
    with Terminal(command=BARE) as bare, Terminal("--code 6666") as game:
        bare.sees("Ready")
        game.sees("Start")
        game.send("\x1b[C\r")
        for key in "1122\r3344\r5512\r2345\r" * 2 + "m1m1111\r6666":
            rest(game)
            game.send(key)
            bare.send(key)
        game.sees("6 6 6 6 Guess #10")
        peaks = [megabytes(side.process.pid, "VmHWM") for side in (game, bare)]
        report_ratio(
            "peak memory in a classic game", [peaks], "MB", 1.3, today=1.32, noise=MEMORY_NOISE
        )
        game.send("\r")
        game.sees("Make it fit")
        peaks[0] = megabytes(game.process.pid, "VmHWM")
        report_ratio("  once the coach has judged it", [peaks], "MB", None)


def _restarts_and_idling():
    with Terminal("--preset classic --no-repeats") as game:
        game.sees("Guess #1")

        def memory_after(restarts):
            for _ in range(restarts):  # each with a guess, the question and a saved loss
                response(game, "1122\rr", "Give up")
                response(game, "\t\r", "The code was")
            return megabytes(game.process.pid, "VmRSS")

        warm, later = memory_after(100), memory_after(RESTARTS)
        detail = f"{warm:.1f} MB after 100, {later:.1f} MB after {RESTARTS} more"
        report("memory growth over restarts", round(later - warm, 1), "MB", 1, detail)
        response(game, "1122\r", "#2")  # `sees` would first emulate every restart's frames
        rest(game)
        before = processor_seconds(game.process.pid)
        time.sleep(IDLE_SECONDS)
        share = (processor_seconds(game.process.pid) - before) / IDLE_SECONDS
        report("idle, share of a core", round(100 * share, 2), "%", 1)
