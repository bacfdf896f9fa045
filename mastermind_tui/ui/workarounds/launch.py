"""What must be settled before Textual is imported."""

import gc
import os


def prepare_for_textual() -> None:
    # Starting makes many objects and little garbage.
    gc.disable()
    # Smooth scrolling asks for the mouse in pixels, and leaves that on at exit.
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"
    for name in _misleading_variables():
        os.environ.pop(name, None)


def resume_collecting() -> None:
    """End the pause of the garbage collector, once the first frame shows."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def on_linux_console() -> bool:
    return os.environ.get("TERM", "").startswith("linux")


def _misleading_variables() -> list[str]:
    # These would override a terminal's real size. In a browser they are all that tells the size.
    names = [] if "web_driver" in os.environ.get("TEXTUAL_DRIVER", "") else ["COLUMNS", "LINES"]
    if not os.environ.get("NO_COLOR"):  # Textual takes an empty one as set.
        names.append("NO_COLOR")
    in_gnu_screen = os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ
    if in_gnu_screen or "STY" in os.environ or on_linux_console():
        names.append("COLORTERM")  # It may be inherited from a terminal that has more colours.
    return names
