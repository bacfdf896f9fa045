import ast
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.support.terminal import Terminal

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "mastermind_tui"
MAY_IMPORT = {
    "game": set(),
    "reasoning": {"game"},
    "notation": {"game"},
    "solver": {"game", "numpy"},
    "coach": {"game", "notation", "reasoning", "solver"},
    "storage": {"game", "sqlite3", "platformdirs"},
    "ui": {"game", "coach", "storage", "textual", "rich"},
    "cli": {"game", "notation", "coach", "storage", "ui", "mastermind_tui"},
}
TELL_IMPORTS = """import atexit, sys
heavy = {'numpy', 'textual', 'rich', 'sqlite3'}
atexit.register(lambda: print('imported', sorted(heavy & set(sys.modules))))
import mastermind_tui.__main__"""


def imported_modules(path):
    """Wherever the import stands: in a function or under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            if (ROOT / node.module.replace(".", "/")).is_dir() and "." in node.module:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports(path):
    return (name.removeprefix("mastermind_tui.").split(".")[0] for name in imported_modules(path))


def is_module(name):
    path = ROOT / name.replace(".", "/")
    return path.is_dir() or path.with_suffix(".py").is_file()


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): {
            name for name in imported_modules(path) if is_module(name)
        }
        for path in (ROOT / "mastermind_tui").rglob("*.py")
    }
    order = list(TopologicalSorter(graph).static_order())  # raises at a circle
    assert order.index("mastermind_tui.game.state") < order.index("mastermind_tui.ui.app")


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    paths = set((PACKAGE / layer).rglob("*.py"))
    found = {name for path in paths for name in imports(path)}
    assert layer in found
    assert found - (sys.stdlib_module_names - {"sqlite3"}) <= MAY_IMPORT[layer] | {layer}


def late_imports(path):
    """The modules that a file imports anywhere but at its top."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import) and node.col_offset:
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.col_offset:
            yield node.module


def test_an_import_is_late_only_where_launch_would_pay_for_it():
    program = "import sys, mastermind_tui.cli.main; print(*sys.modules)"
    always_loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    needlessly_late = [
        f"{path.relative_to(PACKAGE)}: {module}"
        for path in PACKAGE.rglob("*.py")
        for module in late_imports(path)
        if module in always_loaded
    ]
    assert needlessly_late == []


def test_no_state_is_read_back_from_a_css_class():
    readers = [path for path in PACKAGE.rglob("*.py") if "has_class" in path.read_text("utf-8")]
    assert readers == []


@pytest.mark.parametrize("flags", ["--version", "--help", "--preset quick --code 123"])
def test_plain_mode_and_version_import_nothing_heavy(flags):
    command = [sys.executable, "-c", TELL_IMPORTS, *flags.split()]
    result = subprocess.run(command, input="123", text=True, capture_output=True, check=True)
    assert result.stdout.endswith("imported []\n")


@pytest.mark.parametrize(
    ("flags", "keys", "imported"),
    [
        ("", "456\rm1mq", "['rich', 'sqlite3', 'textual']"),
        ("--plain", "456\rhint\rcheck 1..\rquit\r", "['sqlite3']"),
    ],
)
def test_a_game_without_the_coach_imports_no_numpy_while_it_lasts(flags, keys, imported):
    command = [sys.executable, "-c", TELL_IMPORTS]
    with Terminal(f"--preset quick --code 123 {flags}", command=command) as terminal:
        terminal.sees("Guess #1")
        terminal.send(keys)
        terminal.sees(f"imported {imported}")


def test_the_wheel_runs_outside_the_checkout(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)  # where `python -m` looks first
    with Terminal("--preset classic", command=[sys.executable, "-m", "mastermind_tui"]) as terminal:
        terminal.sees("Guess #1")
        terminal.send("hg")
        terminal.sees("Best guess: 1123 (proven)")


def test_the_setup_screen_loads_neither_the_coach_nor_the_reasoning():
    modules = (f"mastermind_tui.{name}" for name in ("cli.main", "ui.app", "ui.setup.screen"))
    program = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    layers = ("coach", "reasoning", "notation")
    assert not any(f"mastermind_tui.{layer}" in loaded for layer in layers)
