"""Streams that are closed, full or in another encoding."""

import errno
import os
import subprocess
import sys

import pytest

from mastermind_tui.coach.ask import report_on
from mastermind_tui.game.share import share_text
from tests.support.games import game_of
from tests.support.terminal import GAME


def in_shell(line, **options):
    """Runs the command with its flags and redirections."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(["sh", "-c", f'"$0" {line}', *GAME], encoding="utf-8", **options)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_a_file_gets_utf_8_whatever_the_code_page(store, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    game = store.save(game_of("1215", "1122 1215"))
    assert share_text(game, skill=report_on(game).skill) in in_shell("review").stdout
    assert "●" in in_shell("--challenge ●").stderr


@pytest.mark.parametrize(
    ("line", "status"),
    [("--help", 0), ("--version", 0), ("stats --help", 0), ("stats", 1), ("solve 1122=1b 2>&1", 1)],
)
def test_a_closed_pipe_is_met_in_silence(closed_pipe, line, status):
    result = in_shell(line, stdout=closed_pipe)
    assert (result.returncode, result.stderr) == (status, "")


def test_a_closed_pipe_for_errors_does_not_change_the_status(closed_pipe):
    assert in_shell("--no-such-flag", stderr=closed_pipe).returncode == 2


@pytest.mark.parametrize(
    ("platform", "file_name", "lines"), [("win32", None, 0), ("win32", "a?", 1), ("linux", None, 1)]
)
def test_windows_has_its_own_error_for_a_closed_pipe(run, monkeypatch, platform, file_name, lines):
    def fail(_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument", file_name)

    monkeypatch.setattr("mastermind_tui.cli.stats.print", fail, raising=False)
    status, _, err = run("stats")
    assert (status, len(err)) == (1, lines)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    result = in_shell("stats > /dev/full")
    [line] = result.stderr.splitlines()
    assert (result.returncode, "No space left" in line) == (1, True)


def test_without_standard_error_the_output_is_the_same():
    assert in_shell("solve 1122=1b 2>&-").stdout == in_shell("solve 1122=1b").stdout != ""


def test_a_game_without_input_or_output_says_that_the_input_ended():
    result = in_shell("--preset quick <&- >&-")
    assert (result.returncode, "the input ended" in result.stderr) == (1, True)


def test_a_traceback_is_shown_only_for_debugging(run, monkeypatch):
    monkeypatch.setattr("mastermind_tui.cli.stats.print", lambda *_: 1 / 0, raising=False)
    assert run("stats").err == [
        "mastermind-tui: unexpected error: ZeroDivisionError: division by zero"
    ]
    monkeypatch.setenv("TEXTUAL", "devtools, debug")
    with pytest.raises(ZeroDivisionError):
        run("stats")
