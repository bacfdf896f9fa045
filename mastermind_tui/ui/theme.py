"""The colours, chosen separately for each theme and each colour depth.

Textual's automatic conversion gives poor results: with 16 colours red becomes yellow, and with 256
dark grays become teal. The CSS, the text and the board all refer to a colour by a variable of the
theme, such as `$muted` or `$chip-4`. A *chip* is a number drawn as a coloured tile.
"""

from typing import NamedTuple

from textual.color import WHITE, Color
from textual.theme import Theme

from mastermind_tui.game.rules import DIGITS

DARK = "dark"
LIGHT = "light"

_NEAR_BLACK = "#101010"
_FILL_IN_PALE_CHIP = 0.16  # A pale chip is the panel's colour, with this share of its own fill.
_WHITE_IN_ASSUMED_CHIP = 0.45  # An assumed chip is its own fill, with this share of white.


class NumberColours(NamedTuple):
    """The colours of one number of the code."""

    face: str  # The style of the digit on its chip.
    fill: str  # The colour of its chip.
    dark_ink: str  # The colour of the number as plain text, in the dark theme.
    light_ink: str  # The same in the light theme.


class Look(NamedTuple):
    """The colours of one theme at one colour depth."""

    ground: str  # The background of the screen.
    panel: str  # The background of the board, and of the bar of keys.
    band: str  # The background of a highlighted row.
    text: str
    muted: str
    faint: str
    accent: str
    error: str
    warning: str
    good: str
    button: str
    numbers: tuple[NumberColours, ...]  # For 1 to 9, and then 0.
    # The rest are whole styles, such as `bold black on white`.
    in_position_peg: str
    wrong_position_peg: str
    no_match_peg: str
    no_peg_chip: str  # A played chip that earns no peg.
    hover: str  # This style is added to whatever is under the pointer.
    lit: str = "bold"  # The text style of a highlighted button.
    can_mix: bool = False  # Whether there are enough colours to mix two of them.

    def theme(self, name: str) -> Theme:
        """Textual's theme for this look. `name` is `DARK` or `LIGHT`."""
        variables = self._general_variables()
        for number, colours in enumerate(self.numbers, start=1):
            ink = colours.dark_ink if name == DARK else colours.light_ink
            variables |= self._number_variables(number, colours, ink)
        return Theme(
            name,
            primary=self.accent,
            foreground=self.text,
            background=self.ground,
            dark=name == DARK,
            ansi=True,  # Textual then derives no shades: every colour is chosen here.
            variables=variables,
        )

    def _general_variables(self) -> dict[str, str]:
        backdrop_opacity = "75%" if self.can_mix else "100%"
        return {
            "background": self.ground,
            "surface": self.panel,
            "backdrop": f"{self.ground} {backdrop_opacity}",  # It dims the screen behind a dialog.
            "band": self.band,
            "muted": self.muted,
            "faint": self.faint,
            "error": self.error,
            "warning": self.warning,
            "success": self.good,
            "button": self.button,
            "lit": self.lit,
            "hover": self.hover,
            "peg-right": self.in_position_peg,
            "peg-wrong": self.wrong_position_peg,
            "peg-none": self.no_match_peg,
            "no-peg": self.no_peg_chip,
            "ansi-background": self.ground,
            "ansi-foreground": self.text,
            "scrollbar": self.faint,
            "scrollbar-hover": self.muted,
            "scrollbar-active": self.accent,
            "scrollbar-background": self.panel,
            "scrollbar-background-hover": self.panel,
            "scrollbar-background-active": self.panel,
        }

    def _number_variables(self, number: int, colours: NumberColours, ink: str) -> dict[str, str]:
        """The theme's variables for one number. `ink` is the number's colour as plain text.

        A *pale* chip is faded, so that others stand out. An *assumed* chip shows a number that a
        hint only supposes.
        """
        chip_style = f"{colours.face} on {colours.fill}"
        if self.can_mix:
            fill = Color.parse(colours.fill)
            pale_fill = Color.parse(self.panel).blend(fill, _FILL_IN_PALE_CHIP)
            assumed_fill = fill.blend(WHITE, _WHITE_IN_ASSUMED_CHIP)
            pale_style = f"bold {ink} on {pale_fill.hex}"
            assumed_style = f"italic {_NEAR_BLACK} on {assumed_fill.hex}"
        else:
            pale_style = f"bold {ink}"
            assumed_style = f"{chip_style} not bold italic underline"
        return {
            f"chip-{number}": chip_style,
            f"pale-{number}": pale_style,
            f"assumed-{number}": assumed_style,
            f"fill-{number}": colours.fill,
            f"ink-{number}": ink,
        }


# The chips of 1 to 9 have light fills. A tenth light fill would be hard to tell from those nine, so
# the chip of 0 has a dark fill and a white digit.
_DARK_FACE = f"bold {_NEAR_BLACK}"
_WHITE_FACE = "bold #ffffff"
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
    numbers=(
        NumberColours(_DARK_FACE, "#f2555a", "#ff7478", "#c01822"),  # red
        NumberColours(_DARK_FACE, "#ff9636", "#ff9636", "#a34a00"),  # orange
        NumberColours(_DARK_FACE, "#f7dc2f", "#f7dc2f", "#756200"),  # yellow
        NumberColours(_DARK_FACE, "#4cc26b", "#4cc26b", "#146e30"),  # green
        NumberColours(_DARK_FACE, "#4f97ff", "#4f97ff", "#1558c4"),  # blue
        NumberColours(_DARK_FACE, "#b47cff", "#b47cff", "#7a32d0"),  # purple
        NumberColours(_DARK_FACE, "#3fdad8", "#3fdad8", "#006b6b"),  # cyan
        NumberColours(_DARK_FACE, "#ff9ccf", "#ff9ccf", "#b01f6e"),  # pink
        NumberColours(_DARK_FACE, "#c9a57a", "#c9a57a", "#74532b"),  # tan
        NumberColours(_WHITE_FACE, "#b5179e", "#f566e0", "#8c0f86"),  # magenta
    ),
    in_position_peg="bold #000000 on #f4f6fa",
    wrong_position_peg="#14161c on #8b90a0",
    no_match_peg="#7d8599 on #2b303e",
    no_peg_chip="#a0a8bc on #2b303e",
    hover="on #ffffff30",
    can_mix=True,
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
    in_position_peg="bold #ffffff on #16181f",
    wrong_position_peg="#14161c on #9c9fa8",
    no_match_peg="#85837a on #f8f6f0",
    no_peg_chip="#555a68 on #f8f6f0",
    hover="on #00000020",
)

_BLACK_FACE = "bold #000000"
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
    numbers=(
        NumberColours(_BLACK_FACE, "#ff5f5f", "#ff5f5f", "#af0000"),  # red
        NumberColours(_BLACK_FACE, "#ff8700", "#ff8700", "#af5f00"),  # orange
        NumberColours(_BLACK_FACE, "#ffd700", "#ffd700", "#5f5f00"),  # yellow
        NumberColours(_BLACK_FACE, "#5fd75f", "#5fd75f", "#005f00"),  # green
        NumberColours(_BLACK_FACE, "#5f87ff", "#5f87ff", "#005fd7"),  # blue
        NumberColours(_BLACK_FACE, "#af5fff", "#af5fff", "#8700d7"),  # purple
        NumberColours(_BLACK_FACE, "#00d7d7", "#00d7d7", "#005f5f"),  # cyan
        NumberColours(_BLACK_FACE, "#ffafd7", "#ffafd7", "#af005f"),  # pink
        NumberColours(_BLACK_FACE, "#d7af87", "#d7af87", "#875f5f"),  # tan
        NumberColours(_WHITE_FACE, "#af0087", "#ff5fd7", "#870087"),  # magenta
    ),
    in_position_peg="bold #000000 on #ffffff",
    wrong_position_peg="#000000 on #949494",
    no_match_peg="#8a8a8a on #303030",
    no_peg_chip="#b2b2b2 on #303030",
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
    in_position_peg="bold #ffffff on #000000",
    wrong_position_peg="#000000 on #9e9e9e",
    no_match_peg="#808080 on #eeeeee",
    no_peg_chip="#4e4e4e on #eeeeee",
)

# The 16 colours have no orange, so the chip of 2 is cyan. The fills of 8, 9 and 0 are the bright
# forms of the fills of 6, 1 and 4. The Linux console shows a bright fill just like the normal one,
# so the two chips of each such pair also have digits of different colours.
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
    numbers=(
        NumberColours("ansi_bright_white", "ansi_red", "ansi_bright_red", "ansi_red"),
        NumberColours("ansi_black", "ansi_cyan", "ansi_bright_cyan", "ansi_black"),
        NumberColours("ansi_black", "ansi_yellow", "ansi_bright_yellow", "ansi_black"),
        NumberColours("ansi_black", "ansi_green", "ansi_bright_green", "ansi_black"),
        NumberColours("ansi_bright_white", "ansi_blue", "ansi_bright_blue", "ansi_blue"),
        NumberColours("ansi_bright_white", "ansi_magenta", "ansi_bright_magenta", "ansi_magenta"),
        NumberColours("ansi_black", "ansi_white", "ansi_white", "ansi_black"),
        NumberColours("ansi_black", "ansi_bright_magenta", "ansi_bright_magenta", "ansi_magenta"),
        NumberColours("ansi_black", "ansi_bright_red", "ansi_bright_red", "ansi_red"),
        NumberColours("ansi_blue", "ansi_bright_green", "ansi_bright_green", "ansi_blue"),
    ),
    in_position_peg="ansi_black on ansi_bright_white",
    wrong_position_peg="ansi_bright_white on ansi_bright_black",
    no_match_peg="ansi_bright_black on ansi_black",
    no_peg_chip="ansi_white on ansi_black",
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
    in_position_peg="ansi_bright_white on ansi_black",
    wrong_position_peg="ansi_black on ansi_white",
    no_match_peg="ansi_bright_black on ansi_bright_white",
    no_peg_chip="ansi_black on ansi_bright_white",
)

_DEFAULT = "ansi_default"  # The terminal's own colour, for text or for the ground.
_NO_COLOUR = Look(
    ground=_DEFAULT,
    panel=_DEFAULT,
    band=_DEFAULT,
    text=_DEFAULT,
    muted=_DEFAULT,
    faint=_DEFAULT,
    accent=_DEFAULT,
    error=_DEFAULT,
    warning=_DEFAULT,
    good=_DEFAULT,
    button=_DEFAULT,
    numbers=(NumberColours("reverse bold", _DEFAULT, _DEFAULT, _DEFAULT),) * len(DIGITS),
    in_position_peg="reverse bold",
    wrong_position_peg="bold",
    no_match_peg="dim",
    no_peg_chip=f"{_DEFAULT} dim",
    hover="bold underline",
    lit="reverse bold",
)


def looks_for(colour_system: str | None) -> dict[str, Look]:
    """The look of each theme, given Rich's name for the colour depth. None means no colour."""
    match colour_system:
        case "truecolor":
            return {DARK: _DARK, LIGHT: _LIGHT}
        case "256":
            return {DARK: _DARK_256, LIGHT: _LIGHT_256}
        case None:
            return {DARK: _NO_COLOUR, LIGHT: _NO_COLOUR}
        case _:
            return {DARK: _DARK_16, LIGHT: _LIGHT_16}
