"""run.py decides when to set up. The setting up itself is what CI does first."""

import importlib.util
import subprocess
import threading
from pathlib import Path

import pytest


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A copy of run.py in an empty project, with the commands it gives written down."""
    (tmp_path / "run.py").write_bytes((Path(__file__).parents[1] / "run.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("first")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.ran, script.failing = [], None

    def call(command, **_):
        script.ran.append(command[command.index("-m") + 1 :])
        script.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        script.PYTHON.touch()
        return script.ran[-1][0] == script.failing

    def execv(_, command):
        raise SystemExit(call(command))

    def start(*arguments):
        script.ran.clear()
        with pytest.raises(SystemExit):
            raise SystemExit(script.main(list(arguments)))
        return [command[0] for command in script.ran]

    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr("os.execv", execv)
    script.start = start
    return script


def test_it_sets_up_once_and_passes_its_arguments_on(run, capsys):
    assert run.start("--seed", "1") == ["venv", "pip", "twentyone_start"]
    assert run.ran[-1] == ["twentyone_start", "--seed", "1"]
    assert run.start("test") == ["pytest"]
    said = capsys.readouterr()
    assert (said.out, "Installing" in said.err) == ("", True)


def test_a_half_made_venv_is_made_again(run):
    run.failing = "pip"
    assert run.start() == ["venv", "pip"]
    run.failing = None
    assert run.start() == ["venv", "pip", "twentyone_start"]


def test_an_outdated_or_broken_venv_is_made_again(run):
    run.start()
    (run.ROOT / "pyproject.toml").write_text("second")
    assert "pip" in run.start()
    run.PYTHON.unlink()
    assert "pip" in run.start()


def test_a_second_first_run_waits_and_then_finds_the_work_done(run, capsys):
    with run.LOCK.open("a") as lock:
        assert run.try_to_lock(lock.fileno())
        second = threading.Thread(target=run.set_up_in_turn)
        second.start()
        second.join(0.3)
        assert (second.is_alive(), run.ran) == (True, [])
        run.set_up()
    second.join()
    assert [command[0] for command in run.ran] == ["venv", "pip"]
    assert "Waiting" in capsys.readouterr().err


def test_what_a_step_prints_is_shown_only_if_it_fails(run, monkeypatch, capfd):
    monkeypatch.undo()
    python = [run.sys.executable, "-c"]
    run.step("Doing", [*python, "import sys; print('noise', file=sys.stderr)"], "Cure.")
    assert "noise" not in capfd.readouterr().err
    with pytest.raises(SystemExit, match=r"no network\sThat failed. Cure."):
        run.step("Doing", [*python, "raise SystemExit('no network')"], "Cure.")


def test_a_32_bit_python_is_told_why_it_will_not_do(run, monkeypatch):
    monkeypatch.setattr("sys.maxsize", 2**31 - 1)
    with pytest.raises(SystemExit, match="Qt needs 64 bits"):
        run.main([])
    assert run.ran == []
