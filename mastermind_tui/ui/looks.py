"""The colours, chosen separately for each theme and each colour depth.

Left to automatic conversion, 16 colours turn red into yellow and 256 turn dark grays teal.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

THEMES = ("dark", "light")


@dataclass(frozen=True, eq=False)
class Look:
    ground: str
    panel: str
    hole: str
    text: str
    muted: str
    accent: str
    error: str
    good: str
    button: tuple[str, str]  # ink, fill
    tray: str
    pegs: tuple[str, str, str]  # black, gray, white
    chips: tuple[tuple[str, str], ...]  # ink and fill, for 1 to 9
    dims: bool = False  # what is behind a dialog; with few colours that turns to mud

    @property
    def _ansi(self) -> bool:
        return self.ground.startswith("ansi_")

    def theme(self, name: str) -> Theme:
        """The part of the look that the stylesheet uses."""
        return Theme(
            name,
            primary=self.accent,
            foreground=self.text,
            background=self.ground,
            surface=self.panel,
            dark=name == "dark",
            ansi=self._ansi,
            variables={
                "surface": self.panel,  # which an ANSI theme would make transparent
                "muted": self.muted,
                "backdrop": f"{self.ground} 60%" if self.dims else "transparent",
                "ansi-background": self.ground,
                "ansi-foreground": self.text,
            },
        )

    @cached_property
    def styles(self) -> dict[str, Style]:
        """The style of each role that a span can have."""
        black, gray, white = self.pegs
        return {
            "text": self._style(self.text),
            "strong": self._style(self.text, bold=True),
            "muted": self._style(self.muted),
            "accent": self._style(self.accent, bold=True),
            "notice": self._style(self.accent),
            "error": self._style(self.error, bold=True),
            "good": self._style(self.good, bold=True),
            "panel": self._style(self.text, self.panel),
            "hole": self._style(self.muted, self.hole),
            "cell": self._style(*self.button),
            "cursor": self._style(self.ground, self.text, bold=True),
            "button": self._style(*self.button),
            "primary": self._style(self.ground, self.accent, bold=True),
            "BLACK": self._style(black, self.tray),
            "GRAY": self._style(gray, self.tray),
            "WHITE": self._style(white, self.tray),
            **{f"chip{n}": self._style(*chip, bold=True) for n, chip in enumerate(self.chips, 1)},
        }

    def _style(self, ink: str, fill: str | None = None, *, bold: bool = False) -> Style:
        # Many terminals brighten a bold ANSI colour, which would cost black its contrast.
        return Style(
            color=Color.parse(ink).rich_color,
            bgcolor=Color.parse(fill).rich_color if fill else None,
            bold=bold and not self._ansi,
        )


class _Colourless(Look):
    @cached_property
    def styles(self) -> dict[str, Style]:
        bold, reverse = Style(bold=True), Style(reverse=True, bold=True)
        return dict.fromkeys(_DARK.styles, Style()) | {
            **dict.fromkeys(("strong", "accent", "error", "good", "cursor"), bold),
            **dict.fromkeys((f"chip{n}" for n in range(1, 10)), reverse),
            "primary": reverse,
            "button": Style(underline=True),
        }


def _chips(ink: str, fills: str) -> tuple[tuple[str, str], ...]:
    return tuple((ink, fill) for fill in fills.split())


_DARK = Look(
    dims=True,
    ground="#12141a",
    panel="#1d212b",
    hole="#272c39",
    text="#e8eaf0",
    muted="#939bb0",
    accent="#7dd3fc",
    error="#ff8f8f",
    good="#6ee7a0",
    button=("#e8eaf0", "#3b4358"),
    tray="#b08d5b",
    pegs=("#000000", "#38383d", "#ffffff"),
    chips=_chips(
        "#101010", "#f2555a #ff9636 #f7dc2f #4cc26b #4f97ff #b47cff #3fdad8 #ff9ccf #c9cdd6"
    ),
)
_LIGHT = replace(
    _DARK,
    ground="#faf8f3",
    panel="#ece8de",
    hole="#dfdacc",
    text="#1f2330",
    muted="#595e6c",
    accent="#075f9e",
    error="#b3172b",
    good="#136c34",
    button=("#1f2330", "#cbc5b4"),
)
_DARK_256 = Look(
    ground="#121212",
    panel="#262626",
    hole="#303030",
    text="#eeeeee",
    muted="#9e9e9e",
    accent="#87d7ff",
    error="#ff8787",
    good="#5fd787",
    button=("#eeeeee", "#4e4e4e"),
    tray="#af875f",
    pegs=("#000000", "#3a3a3a", "#ffffff"),
    chips=_chips(
        "#000000", "#ff5f5f #ff8700 #ffd700 #5fd75f #5f87ff #af5fff #00d7d7 #ffafd7 #c6c6c6"
    ),
)
_LIGHT_256 = replace(
    _DARK_256,
    ground="#ffffff",
    panel="#e4e4e4",
    hole="#d0d0d0",
    text="#1c1c1c",
    muted="#4e4e4e",
    accent="#005faf",
    error="#af0000",
    good="#005f00",
    button=("#1c1c1c", "#b2b2b2"),
)
_DARK_16 = Look(
    ground="ansi_black",
    panel="ansi_black",
    hole="ansi_black",
    text="ansi_bright_white",
    muted="ansi_white",
    accent="ansi_bright_cyan",
    error="ansi_bright_red",
    good="ansi_bright_green",
    button=("ansi_bright_white", "ansi_bright_black"),
    tray="ansi_bright_black",
    pegs=("ansi_black", "ansi_white", "ansi_bright_white"),
    chips=(
        ("ansi_bright_white", "ansi_red"),
        *_chips("ansi_black", "ansi_yellow ansi_bright_yellow ansi_green"),
        *_chips("ansi_bright_white", "ansi_blue ansi_magenta"),
        *_chips("ansi_black", "ansi_cyan ansi_bright_magenta ansi_white"),
    ),
)
_LIGHT_16 = replace(
    _DARK_16,
    ground="ansi_bright_white",
    panel="ansi_bright_white",
    hole="ansi_bright_white",
    text="ansi_black",
    muted="ansi_bright_black",
    accent="ansi_blue",
    error="ansi_red",
    good="ansi_blue",
    button=("ansi_black", "ansi_white"),
)
_PLAIN = "ansi_default"
_NO_COLOUR = _Colourless(
    _PLAIN, _PLAIN, _PLAIN, _PLAIN, _PLAIN, _PLAIN, _PLAIN, _PLAIN,
    button=(_PLAIN, _PLAIN), tray=_PLAIN, pegs=(_PLAIN, _PLAIN, _PLAIN), chips=(),
)  # fmt: skip


def looks_for(colour_system: str | None) -> dict[str, Look]:
    """The look of each theme, for one of Rich's colour systems or for none."""
    pair = {
        "truecolor": (_DARK, _LIGHT),
        "256": (_DARK_256, _LIGHT_256),
        None: (_NO_COLOUR, _NO_COLOUR),
    }.get(colour_system, (_DARK_16, _LIGHT_16))
    return dict(zip(THEMES, pair, strict=True))
