"""The entry point. Each front end is imported only when it is chosen, to keep startup fast."""

import os
import sys
from collections.abc import Sequence

from mastermind_tui.cli.arguments import PlayRequest, read_launch, refuse_dashes_as_value
from mastermind_tui.cli.output import (
    DONE,
    UNFINISHED,
    Failure,
    flush_streams,
    is_closed_pipe,
    is_utf_8,
    prepare_streams,
    warn,
)
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.game.launch import Launch
from mastermind_tui.ui.workarounds.launch import prepare_for_textual


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status. Any error is one line on standard error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # On import, NumPy starts a thread on every core for linear algebra. The solver does no linear
    # algebra, so those threads would be wasted.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        _run(arguments)
    except Failure as failure:
        warn(str(failure))
        return failure.status
    except KeyboardInterrupt:
        return UNFINISHED
    except Exception as error:
        if _is_debugging():
            raise
        if not is_closed_pipe(error):
            warn(f"unexpected error: {type(error).__name__}: {error}")
        return UNFINISHED
    finally:
        flush_streams()
    return DONE


def _is_debugging() -> bool:
    """Whether `debug` is among the comma-separated words of the environment variable `TEXTUAL`."""
    features = os.environ.get("TEXTUAL", "").lower().split(",")
    return "debug" in map(str.strip, features)


def _run(arguments: Sequence[str]) -> None:
    refuse_dashes_as_value(arguments)
    match arguments:
        case ["play", *rest]:
            from mastermind_tui.cli.real_board.play import read_puzzle

            _play(read_puzzle(rest))
        case ["solve", *rest]:
            from mastermind_tui.cli.real_board.solve import solve

            solve(rest)
        case ["explain", *rest]:
            from mastermind_tui.cli.real_board.explain import explain

            explain(rest)
        case ["review", *rest]:
            from mastermind_tui.cli.real_board.review import review

            review(rest)
        case ["stats", *rest]:
            from mastermind_tui.cli.stats import stats

            stats(rest)
        case _:
            _play(read_launch(arguments))


def _play(request: PlayRequest) -> None:
    """Plays on the full screen if that is wanted and possible, and otherwise in plain mode."""
    if request.plain or not _can_draw():
        _play_plain(request.launch)
        return
    prepare_for_textual()
    from mastermind_tui.cli.full_screen import play_full_screen

    play_full_screen(request.launch)


def _play_plain(launch: Launch) -> None:
    """Plays in plain mode. Games are saved only if a person is playing at a terminal."""
    prompt = Prompt()
    if prompt.interactive:
        from mastermind_tui.cli.plain.session import play_saved

        play_saved(launch, prompt)
    elif launch.opens:  # A pipe has asked for the lessons or the ladder.
        from mastermind_tui.cli.plain.session import play_and_forget

        play_and_forget(launch, prompt)
    else:
        from mastermind_tui.cli.plain.game import play_unsaved

        play_unsaved(launch, prompt)


def _can_draw() -> bool:
    """Whether there is a terminal that can show the full screen. Textual does not check this."""
    # A custom driver, such as the one that serves the app to a browser, needs no terminal.
    if os.environ.get("TEXTUAL_DRIVER"):
        return True
    on_terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    # Textual draws on standard error, so that is the stream whose encoding matters.
    return on_terminal and is_utf_8(sys.stderr) and os.environ.get("TERM") != "dumb"
