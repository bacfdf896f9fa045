"""The colours, chosen separately for each theme and each colour depth.

Left to automatic conversion, 16 colours turn red into yellow and 256 turn dark grays teal.
CSS, text and the board all read them as the theme's variables.
"""

from collections.abc import Iterator
from typing import NamedTuple

from textual.color import WHITE, Color
from textual.theme import Theme

DARK, LIGHT = "dark", "light"


class Look(NamedTuple):
    """The colours of one theme. Chips and pegs have whole styles, such as `black on white`."""

    ground: str
    panel: str
    band: str  # behind a row that is being talked about
    text: str
    muted: str
    faint: str
    accent: str
    error: str
    warning: str
    good: str
    button: str
    pegs: tuple[str, str, str]  # in position, wrong position, no match: strongest first
    chips: tuple[str, ...]  # for 1 to 9
    inks: tuple[str, ...]  # the same numbers as text
    hover: str  # laid over what the pointer is on
    lit: str = "bold"  # the text of a lit button
    # This is laid over what is behind a dialog. With few colours, it has to be opaque.
    veil: str = "100%"

    def theme(self, name: str) -> Theme:
        right, wrong, none = self.pegs
        return Theme(
            name,
            primary=self.accent,
            foreground=self.text,
            background=self.ground,
            dark=name == DARK,
            ansi=True,  # Textual then derives no shades: every colour is chosen here
            variables={
                "background": self.ground,
                "surface": self.panel,
                "backdrop": f"{self.ground} {self.veil}",
                "band": self.band,
                "muted": self.muted,
                "faint": self.faint,
                "error": self.error,
                "warning": self.warning,
                "success": self.good,
                "button": self.button,
                "lit": self.lit,
                "hover": self.hover,
                "peg-right": right,
                "peg-wrong": wrong,
                "peg-none": none,
                "no-peg": f"{self.muted} {none.partition(' ')[2] or none}",
                **dict(self._numbers()),
                "ansi-background": self.ground,
                "ansi-foreground": self.text,
                "scrollbar": self.faint,
                "scrollbar-hover": self.muted,
                "scrollbar-active": self.accent,
                "scrollbar-background": self.panel,
                "scrollbar-background-hover": self.panel,
                "scrollbar-background-active": self.panel,
            },
        )

    def _numbers(self) -> Iterator[tuple[str, str]]:
        """Each number as a chip, as one that stands back, as one that is assumed, and as text."""
        for number, (chip, ink) in enumerate(zip(self.chips, self.inks, strict=True), 1):
            fill = chip.partition(" on ")[2] or "ansi_default"
            pale, assumed = f"bold {ink}", f"{chip} not bold italic underline"
            if self.veil != "100%":  # There are enough colours to mix them.
                pale += f" on {Color.parse(self.panel).blend(Color.parse(fill), 0.16).hex}"
                assumed = f"italic #101010 on {Color.parse(fill).blend(WHITE, 0.45).hex}"
            styles = {"chip": chip, "pale": pale, "assumed": assumed, "fill": fill, "ink": ink}
            yield from ((f"{name}-{number}", style) for name, style in styles.items())


def _chips(ink: str, fills: str) -> tuple[str, ...]:
    return tuple(f"{ink} on {fill}" for fill in fills.split())


def _ansi(names: str) -> tuple[str, ...]:
    return tuple(f"ansi_{name}" for name in names.split())


_FILLS = "#f2555a #ff9636 #f7dc2f #4cc26b #4f97ff #b47cff #3fdad8 #ff9ccf #c9a57a"
_DARK = Look(
    ground="#12141a",
    panel="#1d212b",
    band="#1f3d52",
    text="#e8eaf0",
    muted="#a0a8bc",
    faint="#626a80",
    accent="#7dd3fc",
    error="#ff8f8f",
    warning="#ffb454",
    good="#6ee7a0",
    button="#3b4358",
    pegs=("bold #000000 on #f4f6fa", "#14161c on #8b90a0", "#7d8599 on #2b303e"),
    chips=_chips("bold #101010", _FILLS),
    inks=("#ff7478", *_FILLS.split()[1:]),
    hover="on #ffffff30",
    veil="75%",
)
_LIGHT = _DARK._replace(
    ground="#faf8f3",
    panel="#ece8de",
    band="#cfe4f2",
    text="#1f2330",
    muted="#555a68",
    faint="#9a978c",
    accent="#075f9e",
    error="#b3172b",
    warning="#964b00",
    good="#136c34",
    button="#cfc9b9",
    pegs=("bold #ffffff on #16181f", "#14161c on #9c9fa8", "#85837a on #f8f6f0"),
    inks=(
        *("#c01822", "#a34a00", "#756200", "#146e30", "#1558c4"),
        *("#7a32d0", "#006b6b", "#b01f6e", "#74532b"),
    ),
    hover="on #00000020",
)
_FILLS_256 = "#ff5f5f #ff8700 #ffd700 #5fd75f #5f87ff #af5fff #00d7d7 #ffafd7 #d7af87"
_DARK_256 = Look(
    ground="#121212",
    panel="#262626",
    band="#3a3a3a",
    text="#eeeeee",
    muted="#b2b2b2",
    faint="#6c6c6c",
    accent="#87d7ff",
    error="#ff8787",
    warning="#ffaf5f",
    good="#5fd787",
    button="#444444",
    pegs=("bold #000000 on #ffffff", "#000000 on #949494", "#8a8a8a on #303030"),
    chips=_chips("bold #000000", _FILLS_256),
    inks=tuple(_FILLS_256.split()),
    hover="bold underline",
)
_LIGHT_256 = _DARK_256._replace(
    ground="#ffffff",
    panel="#e4e4e4",
    band="#afd7ff",
    text="#1c1c1c",
    muted="#4e4e4e",
    faint="#949494",
    accent="#005f87",
    error="#af0000",
    warning="#870087",
    good="#005f00",
    button="#c6c6c6",
    pegs=("bold #ffffff on #000000", "#000000 on #9e9e9e", "#808080 on #eeeeee"),
    inks=(
        *("#af0000", "#af5f00", "#5f5f00", "#005f00", "#005fd7"),
        *("#8700d7", "#005f5f", "#af005f", "#875f5f"),
    ),
)
# There is no orange, so 2 is cyan. The Linux console shows a bright background as the plain one,
# so nothing may depend on telling those apart.
_DARK_16 = Look(
    ground="ansi_black",
    panel="ansi_black",
    band="ansi_black",
    text="ansi_bright_white",
    muted="ansi_white",
    faint="ansi_bright_black",
    accent="ansi_bright_cyan",
    error="ansi_bright_red",
    warning="ansi_bright_yellow",
    good="ansi_bright_green",
    button="ansi_bright_black",
    pegs=(
        "ansi_black on ansi_bright_white",
        "ansi_bright_white on ansi_bright_black",
        "ansi_bright_black on ansi_black",
    ),
    chips=(
        *_chips("ansi_bright_white", "ansi_red"),
        *_chips("ansi_black", "ansi_cyan ansi_yellow ansi_green"),
        *_chips("ansi_bright_white", "ansi_blue ansi_magenta"),
        *_chips("ansi_black", "ansi_white ansi_bright_magenta ansi_bright_red"),
    ),
    inks=_ansi(
        "bright_red bright_cyan bright_yellow bright_green bright_blue bright_magenta "
        "white bright_magenta bright_red"
    ),
    hover="underline",
)
_LIGHT_16 = _DARK_16._replace(
    ground="ansi_bright_white",
    panel="ansi_bright_white",
    band="ansi_bright_white",
    text="ansi_black",
    muted="ansi_black",
    accent="ansi_blue",
    error="ansi_red",
    warning="ansi_magenta",
    good="ansi_blue",
    button="ansi_white",
    pegs=(
        "ansi_bright_white on ansi_black",
        "ansi_black on ansi_white",
        "ansi_bright_black on ansi_bright_white",
    ),
    inks=_ansi("red black black black blue magenta black magenta red"),
)
_NO_COLOUR = Look(
    **dict.fromkeys(("ground", "panel", "band", "text", "muted", "faint"), "ansi_default"),
    **dict.fromkeys(("accent", "error", "warning", "good", "button"), "ansi_default"),
    pegs=("reverse bold", "bold", "dim"),
    chips=("reverse bold",) * 9,
    inks=("ansi_default",) * 9,
    hover="bold underline",
    lit="reverse bold",
)


def looks_for(colour_system: str | None) -> dict[str, Look]:
    """The look of each theme, for one of Rich's colour systems or for none."""
    dark, light = {
        "truecolor": (_DARK, _LIGHT),
        "256": (_DARK_256, _LIGHT_256),
        None: (_NO_COLOUR, _NO_COLOUR),
    }.get(colour_system, (_DARK_16, _LIGHT_16))
    return {DARK: dark, LIGHT: light}
