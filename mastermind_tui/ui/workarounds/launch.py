"""What must be settled before Textual is imported."""

import gc
import os


def prepare_for_textual() -> None:
    """Pause the garbage collector, and set up the environment that Textual reads on import."""
    # Starting makes many objects and little garbage, so collecting would only slow it down.
    gc.disable()
    # For smooth scrolling, Textual asks the terminal to report the mouse's position in pixels.
    # Textual does not undo that request at exit, so smooth scrolling is turned off.
    os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"
    for name in _misleading_variables():
        os.environ.pop(name, None)


def resume_collecting() -> None:
    """End the pause of the garbage collector, once the first frame shows."""
    if not gc.isenabled():
        # The objects made during the launch live until exit, so tell the collector to skip them.
        gc.freeze()
        gc.enable()


def on_linux_console() -> bool:
    return os.environ.get("TERM", "").startswith("linux")


def _in_gnu_screen() -> bool:
    if "STY" in os.environ:
        return True
    # tmux may call itself "screen" too.
    return os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ


def _in_browser() -> bool:
    return "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")


def _misleading_variables() -> list[str]:
    """The names of the environment variables that Textual had better not see."""
    names = []
    # COLUMNS and LINES would override a terminal's real size. In a browser they are kept, since
    # they are Textual's only way to learn the size there.
    if not _in_browser():
        names += ["COLUMNS", "LINES"]
    # An empty NO_COLOR should mean nothing, but Textual would turn colour off for it.
    if not os.environ.get("NO_COLOR"):
        names.append("NO_COLOR")
    # GNU Screen and the Linux console may inherit COLORTERM from a terminal with more colours.
    if _in_gnu_screen() or on_linux_console():
        names.append("COLORTERM")
    return names
