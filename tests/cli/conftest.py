import io
import shlex
from typing import NamedTuple

import pytest

from mastermind_tui.cli.main import main


class Result(NamedTuple):
    status: int
    out: list[str]
    err: list[str]


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process, with its input piped."""

    def run(flags, piped=b""):
        data = piped.encode() if isinstance(piped, str) else piped
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main(shlex.split(flags))
        except SystemExit as done:
            status = done.code
        return Result(status, *(text.splitlines() for text in capsys.readouterr()))

    return run
