import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import mastermind_tui
from tests.benchmarks.measure import missed_goals, regressions

SUITES = ("screen", "coach", "review", "storage", "reasoning", "ladder", "sceptic")

if unknown := set(sys.argv[1:]) - set(SUITES):
    sys.exit(f"No such benchmark: {', '.join(unknown)}. Choose from {', '.join(SUITES)}.")
compileall.compile_dir(Path(mastermind_tui.__file__).parent, quiet=1)  # as an install does
for suite in sys.argv[1:] or SUITES:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MASTERMIND_TUI_HOME=home, COLORTERM="truecolor")
        import_module(f"tests.benchmarks.{suite}").run()
if missed_goals:
    print(f"Goals missed: {', '.join(missed_goals)}")
if regressions:
    sys.exit(f"Regressions: {', '.join(regressions)}")
