"""What only a real process shows: terminals, pipes, signals and imports."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

GAME = [sys.executable, "-m", "twentyone", "--terminal", "--cards", "10H 9S 6C 7D 5H KS"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX terminals and signals")


def on_a_terminal(*flags, typed=b"h\nq\n", **variables):
    import pty

    ours, theirs = pty.openpty()
    usual = {"TERM": "xterm", "PYTHONIOENCODING": "utf-8", "NO_COLOR": "", "COLUMNS": "80"}
    environment = os.environ | usual | variables
    game = subprocess.Popen([*GAME, *flags], stdin=theirs, stdout=theirs, env=environment)
    os.close(theirs)
    os.write(ours, typed)
    shown = b""
    with suppress(OSError):  # how Linux says that the other end has closed
        while more := os.read(ours, 4096):
            shown += more
    os.close(ours)
    assert game.wait() == 0
    return shown.decode()


def has_colour(shown):
    return re.search(r"\x1b\[(\d+;)*(3\d|4\d|9\d|10\d)[;m]", shown) is not None


@posix_only
def test_a_terminal_gets_coloured_cards_unless_no_color_is_set():
    coloured, bare = on_a_terminal(), on_a_terminal(NO_COLOR="1")
    assert "♥" in coloured
    assert "♥" in bare
    assert (has_colour(coloured), has_colour(bare)) == (True, False)


@posix_only
def test_everything_drawn_fits_80_columns():
    typed = b"10\np\np\np\nchart\ncoach\ns\ns\ns\ns\nreview\nrules\nq\n"
    shown = on_a_terminal("--table=blackjack", "--cards=8 6 8 K 8 8 2 2 2 2", typed=typed)
    lines = re.sub(r"\x1b\[[\d;]*m", "", shown).splitlines()
    assert any("▶ Hand 4" in line for line in lines)
    assert max(len(line.lstrip("> ")) for line in lines) <= 80


@posix_only
def test_plain_and_narrow_encodings_get_sentences():
    for shown in (on_a_terminal("--plain"), on_a_terminal(PYTHONIOENCODING="cp1252")):
        assert "ten of hearts" in shown
        assert shown.isascii()


@posix_only
def test_ctrl_c_ends_it_quietly():
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(GAME, **PIPES, preexec_fn=allow_interrupts) as game:
        while b"Hit (h)" not in game.stdout.readline():
            pass
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (0, b"")


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(GAME, **PIPES) as game:
        game.stdout.close()
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


def test_bytes_that_are_not_text_are_only_a_typo():
    game = subprocess.run(GAME, input=b"\xff\xfe\nh\n", capture_output=True)
    assert (game.returncode, game.stderr) == (0, b"")
    assert b"You won!" in game.stdout


def test_the_terminal_game_imports_no_qt():
    command = [GAME[0], "-X", "importtime", *GAME[1:]]
    imports = subprocess.run(command, input="h\n", capture_output=True, text=True).stderr
    assert "twentyone.terminal.game" in imports
    assert "PySide6" not in imports


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["chart --csv", "chart", "--help", "--version", "--plain"])
def test_a_full_disk_under_the_output_is_one_line_and_a_failure(arguments):
    with Path("/dev/full").open("w") as full:
        command = [*GAME[:3], *arguments.split()]
        game = subprocess.run(command, input="", stdout=full, stderr=subprocess.PIPE, text=True)
    assert (game.returncode, len(game.stderr.splitlines())) == (1, 1)
    assert "No space left" in game.stderr
