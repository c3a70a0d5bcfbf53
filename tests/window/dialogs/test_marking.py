import multiprocessing
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtTest import QTest

from twentyone.app.system.shipped import EXAMPLES
from twentyone.window.dialogs import file_chooser

PATIENCE = 120_000
STRATEGY = 'def strategy(view):\n    return "hit" if view.hand.total <= {} else "stay"\n'


@pytest.fixture
def opened(monkeypatch, home):
    """The files and folders that the desktop was asked to open."""
    paths = []
    monkeypatch.setattr(file_chooser, "documents", lambda: home / "Documents")
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: not paths.append(Path(url.toLocalFile()))
    )
    return paths


@pytest.fixture
def pick(monkeypatch):
    return lambda path: monkeypatch.setattr(file_chooser, "ask", lambda chooser: path)


@pytest.fixture
def dialog(sit, opened):
    player = sit()
    player.choose_from_menu("Mark work…")
    return player.window.menus.commands.marking


@pytest.fixture
def mark(qtbot):
    def mark(dialog):
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        assert dialog.results.toPlainText() == "Marking…"
        qtbot.waitUntil(lambda: not dialog.progress.job, timeout=PATIENCE)
        return dialog.results.toPlainText()

    return mark


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, keys))


def test_a_zip_is_marked_its_page_opened_and_its_marks_saved(dialog, pick, mark, opened, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "élève.py").write_text(STRATEGY.format(0))
    (folder / "pupil-02.py").write_text("def strategy(view:")
    pick(Path(shutil.make_archive(folder, "zip", folder)))
    assert not dialog.mark.isEnabled()
    dialog.file.click()
    heard = []
    dialog.speech.said.connect(heard.append)
    lines = mark(dialog).splitlines()
    assert heard[1].startswith("The work of 2 pupils is marked.")
    assert lines[0].endswith(f"opening in your browser. It is saved as {opened[0]}.")
    assert opened[0].parent.name == "Documents"
    assert any(line.startswith("élève (élève.py): Score: 0 out of 100.") for line in lines)
    assert any(line.startswith("  - pupil-02.py, line 1") for line in lines)
    assert ["élève" in page.read_text("utf-8") for page in opened] == [True]

    pick(tmp_path / "marks.csv")
    dialog.save.click()
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
    pick(folder / "élève.py")
    dialog.save.click()
    assert dialog.results.toPlainText().startswith("Can't save")
    assert (folder / "élève.py").read_text() == STRATEGY.format(0)


def test_a_pupil_mends_a_file_and_marks_it_again_with_one_press(dialog, mark, opened, tmp_path):
    (work := tmp_path / "mine.py").write_text(STRATEGY.format(0))
    drop(dialog, work)
    assert "Score: 0 out" in (first := mark(dialog))
    assert "hit instead" in first
    work.write_text('def strategy(view):\n    print("<b>hello")\n    return total')
    assert "It printed: <b>hello" in (second := mark(dialog))
    assert "line 3" in second
    assert (len(opened), dialog.mark.text()) == (1, "&Mark again")
    assert dialog.mark.accessibleName() == "Mark"  # a new name would be spoken before the result
    dialog.page.click()
    assert "line 3" in opened[1].read_text("utf-8")


def test_doubts_and_files_passed_over_are_told(dialog, mark, tmp_path):
    (pupil := tmp_path / "class" / "pupil-01").mkdir(parents=True)
    for file in (pupil / "mine.py", pupil / "mine (1).py", pupil.parent / "late.txt"):
        file.write_text(STRATEGY.format(0))
    drop(dialog, pupil.parent)
    told = mark(dialog)
    assert "could also be in: pupil-01/mine.py." in told
    assert "no pupil's work: late.txt." in told


def test_a_game_is_checked_under_the_house_rules(sit, opened, mark, home):
    (home / "settings.toml").write_text('[classic]\naces = "1"')
    player = sit()
    dialog = player.window.menus.commands.marking
    dialog.bring_up()
    QTest.keyClick(dialog.kind, Qt.Key.Key_End)
    drop(dialog, EXAMPLES / "game_window.py")
    told = mark(dialog)
    assert "Two of the three functions are right." in told
    assert "card_value(1) gave 11" in told
    assert told.endswith("House rules: Aces count 1. Faces count 10.")


def test_code_dropped_on_the_game_is_not_run_until_mark_is_pressed(sit, qtbot, tmp_path):
    (work := tmp_path / "mine.py.txt").write_text(STRATEGY.format(0))
    window = sit().window
    drop(window, work)
    dialog = window.menus.commands.marking
    qtbot.waitUntil(dialog.isVisible)
    assert str(work) in dialog.results.toPlainText()
    assert dialog.progress.job is None


def test_a_class_dropped_on_the_game_is_work_and_a_deck_is_pictures(sit, monkeypatch, tmp_path):
    commands, previews = sit().window.menus.commands, []
    monkeypatch.setattr(commands, "use_pictures", previews.append)
    deck = shutil.copytree(EXAMPLES / "cards", tmp_path / "deck")
    (deck / "draw_them.py").touch()
    for folder in (EXAMPLES / "class", deck):
        for path in (folder, Path(shutil.make_archive(tmp_path / folder.name, "zip", folder))):
            commands.open_dropped([path])
            assert (str(path) in commands.marking.results.toPlainText()) == (folder != deck)
    assert previews == [deck, tmp_path / "deck.zip"]


def test_cancelling_ends_the_pupils_process_and_opens_nothing(dialog, qtbot, opened, tmp_path):
    started = tmp_path / "started"
    code = f"import time\nopen({str(started)!r}, 'w')\ndef strategy(view):\n    time.sleep(999)"
    (work := tmp_path / "slow.py").write_text(code)
    drop(dialog, work)
    dialog.mark.click()
    qtbot.waitUntil(started.exists, timeout=PATIENCE)
    outcome = dialog.progress.job.outcome
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert type(outcome.exception(60)).__name__ == "Cancelled"
    assert (multiprocessing.active_children(), opened, dialog.isVisible()) == ([], [], True)
    assert "cancelled" in dialog.results.toPlainText()
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert not dialog.isVisible()


def test_progress_is_counted_in_pupils(dialog, qtbot, tmp_path):
    (tmp_path / "quick.py").write_text("")
    (tmp_path / "slow.py").write_text("import time\ndef strategy(view):\n    time.sleep(999)")
    drop(dialog, tmp_path)
    dialog.mark.click()
    qtbot.waitUntil(lambda: "1 of 2 done" in dialog.results.toPlainText(), timeout=PATIENCE)
    outcome = dialog.progress.job.outcome
    dialog.cancel.click()
    assert outcome.exception(60)


def test_a_folder_with_no_work_is_explained(dialog, pick, mark, opened, tmp_path):
    pick(tmp_path)
    dialog.folder.click()
    assert tmp_path.name in mark(dialog)
    assert (opened, dialog.save.isEnabled()) == ([], False)


def test_the_examples_are_copied_and_never_over_a_file(sit, pick, opened, tmp_path):
    player, folder = sit(), tmp_path / "Game of 21 examples"
    pick(tmp_path)
    player.choose_from_menu("Examples…")
    assert (folder / "cards/12H.png").read_bytes() == (EXAMPLES / "cards/12H.png").read_bytes()
    assert (opened, player.heard[-1]) == ([folder], f"The examples are in {folder}.")
    (folder / "starter.py").write_text("mine")
    (folder / "game_window.py").unlink()
    pick(folder)
    player.choose_from_menu("Examples…")
    assert (folder / "starter.py").read_text() == "mine"
    assert (folder / "game_window.py").is_file()
    assert "were not changed" in player.heard[-1]
    pick(folder / "starter.py")
    player.choose_from_menu("Examples…")
    assert player.heard[-1].startswith("Can't copy the examples")


def test_the_cards_are_saved_for_a_class_from_the_menu(sit, pick, qtbot, tmp_path):
    player = sit()
    pick(tmp_path / "cards")
    for news in ("12H.png is the queen of hearts", "already in use"):
        player.choose_from_menu("Save the cards for a class…")
        qtbot.waitUntil(lambda news=news: news in " ".join(player.heard), timeout=PATIENCE)
    assert len(list(tmp_path.glob("cards/*.png"))) == 53
