"""What must be settled before Textual or NumPy is imported."""

import gc
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


class _Placeholder(ModuleType):
    """A module from which any class can be imported, so long as it is never used."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return object


# Slow to import, and imported by Textual for what the game never asks of it.
_UNUSED: dict[str, Any] = {
    "ssl": None,  # asyncio does without, if the import fails
    "textual.command": _Placeholder("the command palette"),
    "textual.canvas": _Placeholder("keylines"),
    "rich.table": _Placeholder("a table of a theme's colours"),
}


def prepare_for_numpy() -> None:
    # The solver uses no linear algebra, and NumPy loads faster without its threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def load_textual() -> None:
    # Starting makes many objects and little garbage.
    gc.disable()
    # Another thread writes each frame, and would wait 5 ms at a time for its turn.
    sys.setswitchinterval(0.0005)
    # Its first theme, which the game replaces at once, has the fewest colours to work out.
    os.environ["TEXTUAL_THEME"] = "ansi-dark"
    # Smooth scrolling asks for the mouse in pixels, and leaves that on at exit.
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"
    for name in _misleading_variables():
        os.environ.pop(name, None)
    skipped = {name: stand_in for name, stand_in in _UNUSED.items() if name not in sys.modules}
    sys.modules.update(skipped)
    import_module("textual.app")
    for name in skipped:
        del sys.modules[name]


def resume_collecting() -> None:
    """Call once the first frame shows."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def on_linux_console() -> bool:
    return os.environ.get("TERM", "").startswith("linux")


def _misleading_variables() -> list[str]:
    names = ["COLUMNS", "LINES"]  # they would override the real size
    if not os.environ.get("NO_COLOR"):  # Textual takes an empty one as set
        names.append("NO_COLOR")
    in_gnu_screen = os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ
    if in_gnu_screen or "STY" in os.environ or on_linux_console():
        names.append("COLORTERM")  # inherited from a terminal that has true colour
    return names
