"""Tries the Windows installer as a school's script would: its switches and its exit codes."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from names import COMMAND, CONTENTS, GAME, PUBLISHER, TITLE
from trial_install import listing
from trial_player import CannotTry, expect, wait_for

REFUSED = 2


def install(setup: Path, switches: str = "") -> int:
    return subprocess.call(f'"{setup}" /S {switches}')  # one string, since /D takes no quotes


def uninstall(folder: Path) -> None:
    subprocess.check_call([folder / "uninstall.exe", "/S"])
    wait_for("the uninstaller", lambda: not (folder.exists() or listing() or listing("HKLM")))


def needs_an_administrator() -> None:
    if sys.platform == "win32" and not ctypes.windll.shell32.IsUserAnAdmin():
        raise CannotTry("this switch needs an administrator")


def a_bad_folder_is_refused(setup: Path, scratch: Path) -> None:
    no_drive = next(f"{letter}:" for letter in "QRSTU" if not Path(f"{letter}:/").exists())
    (scratch / "a file").touch()
    for folder in (rf"{no_drive}\nope", "not a whole path", scratch / "a file/game"):
        assert (install(setup, f"/D={folder}"), listing()) == (REFUSED, ""), folder


def a_second_install_moves_it(setup: Path, scratch: Path) -> None:
    first, second = scratch / "first", scratch / "second"
    shortcut = Path.home() / f"Desktop/{TITLE}.lnk"
    assert install(setup, f"/Desktop /D={first}") == 0
    assert install(setup, f"/D={second}") == 0
    assert (first.exists(), (second / f"{GAME}.exe").exists()) == (False, True)
    assert shortcut.exists()
    expect(PUBLISHER, listing())
    uninstall(second)
    assert not shortcut.exists()


def a_running_game_stays(setup: Path, scratch: Path) -> None:
    folder = scratch / "running"
    assert install(setup, f"/D={folder}") == 0
    variables = os.environ | {"TWENTYONE_HOME": str(scratch / "home")}
    command = [str(folder / f"{COMMAND}.exe"), "--plain"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables
    ) as game:
        assert subprocess.call([folder / "uninstall.exe", "/S"]) == REFUSED
        assert install(setup, f"/D={scratch / 'elsewhere'}") == REFUSED
        game.communicate(b"q\n")
    assert game.returncode == 0
    uninstall(folder)


def the_prompt_s_example_works(setup: Path, scratch: Path) -> None:
    folder = scratch / "prompt"
    assert install(setup, f"/D={folder}") == 0
    opens = f'cmd /c call "{folder / CONTENTS / "prompt.cmd"}"'
    variables = os.environ | {"USERPROFILE": str(scratch), "TWENTYONE_HOME": str(scratch / "home")}
    _, example, _ = subprocess.check_output(opens, env=variables, text=True).splitlines()
    expect("pupil-05", subprocess.check_output(f"{opens} & {example}", env=variables, text=True))
    uninstall(folder)


def one_copy_for_everyone(setup: Path, scratch: Path) -> None:
    needs_an_administrator()
    own, shared = scratch / "own", scratch / "shared"
    assert install(setup, f"/D={own}") == 0
    assert install(setup, f"/AllUsers /D={shared}") == 0
    assert install(setup) == 0
    assert (own.exists(), listing()) == (False, "")
    expect("shared", listing("HKLM"))
    uninstall(shared)


def no_casino_for_anyone(setup: Path, scratch: Path) -> None:
    needs_an_administrator()
    folder, home = scratch / "school", scratch / "a pupil's home"
    blackjack = [str(folder / f"{COMMAND}.exe"), "--plain", "--table", "blackjack"]
    variables = os.environ | {"TWENTYONE_HOME": str(home)}
    for switches, code in (("", 0), ("/NoCasino", REFUSED), ("", REFUSED)):
        assert install(setup, f"{switches} /D={folder}") == 0
        ended = subprocess.run(blackjack, input=b"q\n", capture_output=True, env=variables)
        assert ended.returncode == code, ended
    uninstall(folder)
    assert not Path(os.environ["PROGRAMDATA"], GAME).exists()


CHECKS = [
    a_bad_folder_is_refused,
    a_second_install_moves_it,
    a_running_game_stays,
    the_prompt_s_example_works,
    one_copy_for_everyone,
    no_casino_for_anyone,
]
