"""The entry point. Each front end is imported only when chosen, so none pays for another."""

import os
import sys
from collections.abc import Sequence

from mastermind_tui.cli.arguments import read_launch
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
from mastermind_tui.ui.workarounds.launch import prepare_for_textual


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # The solver uses no linear algebra, for which NumPy would start a thread on every core.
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
        if not is_closed_pipe(error):
            warn(f"unexpected error: {type(error).__name__}: {error}")
        return UNFINISHED
    finally:
        flush_streams()
    return DONE


def _run(arguments: Sequence[str]) -> None:
    match arguments:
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
            _play(arguments)


def _play(arguments: Sequence[str]) -> None:
    launch, plain = read_launch(arguments)
    if not plain and _can_draw():
        prepare_for_textual()
        from mastermind_tui.cli.full_screen import play_full_screen

        play_full_screen(launch)
    elif (prompt := Prompt()).interactive:
        from mastermind_tui.cli.plain_saved import play_saved

        play_saved(launch, prompt)
    else:
        from mastermind_tui.cli.plain import play_unsaved

        play_unsaved(launch, prompt)


def _can_draw() -> bool:
    """Whether there is a terminal for the full screen. Textual would not check."""
    if os.environ.get("TEXTUAL_DRIVER"):
        return True
    terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return terminal and is_utf_8(sys.stderr) and os.environ.get("TERM") != "dumb"
