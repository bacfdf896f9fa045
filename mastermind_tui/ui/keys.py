"""The bindings that several screens have."""

from textual.binding import Binding

STATS = Binding("s", "app.statistics", "Stats")
THEME = Binding("t", "app.toggle_theme", "Theme")
HELP = Binding("question_mark,f1", "app.help", "Help", key_display="?")
QUIT = Binding("q", "app.quit", "Quit")
LEARN = Binding("l", "app.learn", "Learn")
RESTART = Binding("r", "restart", "Restart")
NEW = Binding("n", "app.setup", "New")
UNDO = Binding("z", "undo", "Undo")
BACK = Binding("escape", "dismiss", "Back", key_display="Esc")
FOCUS_BY_ARROWS = Binding("right,down", "app.focus_next"), Binding("left,up", "app.focus_previous")
