from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from twentyone import Blackjack
from twentyone.app.settings import Settings
from twentyone.window import commands
from twentyone.window.dialogs.help import HelpPage


def choose_rule(player, name, label):
    def fill_in():
        dialog = QApplication.activeModalWidget()
        box = dialog.controls[name]
        box.activated.emit(box.findText(label))
        dialog.accept()

    QTimer.singleShot(0, fill_in)
    player.window.menus.commands.edit_house_rules()


def test_a_first_start_is_a_simple_game_and_saves_nothing(sit, home):
    player = sit()
    assert player.view.actions == ("hit", "stay")
    assert not player.window.play.side
    assert not player.rail.betting.isVisible()
    player.window.close()
    assert list(home.iterdir()) == []


def test_the_other_table_and_back_keeps_the_score(sit):
    player = sit(cards="10 10 10 9")
    player.press("S", "Ctrl+2")
    assert player.rail.betting.isVisible()
    player.press("Ctrl+1")
    assert player.reads()[0].startswith("Score: You 1, Computer 0")


def test_choices_come_back_at_the_next_start(sit):
    player = sit()
    player.press("Ctrl+2", "V", "L")
    player.window.menus.speeds[None].trigger()
    choose_rule(player, "decks", "2")
    player.window.resize(700, 500)
    player.window.close()
    again = sit()
    assert (again.view.rules.decks, again.presenter.animated) == (2, False)
    assert (again.presenter.session.preferences.panels, again.table.display.show_count) == (
        ["review"],
        True,
    )
    assert again.window.size().toTuple() == (700, 500)


def test_flags_are_not_saved_along_with_a_choice(sit):
    player = sit(rules={"aces": "1"}, panels=["coach"], animation=False)
    choose_rule(player, "faces", "11, 12 and 13")
    player.window.menus.panels["review"].trigger()
    saved = Settings()
    keys = ("classic.aces", "classic.faces", "panels", "animation")
    assert [saved[key] for key in keys] == ["1or11", "rank", ["review"], None]


def test_a_notice_shows_the_user_s_text_as_typed_until_it_is_closed(sit, home):
    (home / "settings.toml").write_text('table = "<b>x"')
    player = sit()
    label = player.window.notices.label
    assert ("<b>x" in label.text(), label.textFormat()) == (True, Qt.TextFormat.PlainText)
    player.press("Esc")
    assert not label.isVisible()


def test_the_rules_page_is_for_the_table_and_rules_in_force(sit):
    player = sit("blackjack", rules={"pays": "6:5"})
    player.press("F1")
    assert "pays 6:5" in player.window.findChild(HelpPage).text.toPlainText()


def test_the_keys_page_lists_moves_and_menu_keys(sit):
    player = sit()
    player.press("F2")
    page = player.window.findChild(HelpPage).text.toPlainText()
    assert ("Hit" in page, "Ctrl+N" in page, "Surrender" in page) == (True, True, False)


def test_the_keys_page_says_how_to_reach_the_menus_and_to_clear_a_bet(sit):
    player = sit("blackjack")
    player.press("F2")
    page = player.window.findChild(HelpPage).text.toPlainText()
    assert "Open the menus" in page
    assert "Del\tClear the bet" in page


def test_a_dropped_folder_opens_the_preview(sit, qtbot, monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(commands, "choose_pictures", lambda _, folder: asked.append(folder))
    player, data = sit(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path)])
    buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    drop = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, modifiers)
    player.window.dropEvent(drop)
    qtbot.waitUntil(lambda: asked == [tmp_path])


def test_restore_defaults_puts_every_rule_back(sit):
    changed = {"decks": 2, "soft17": "hit", "das": False, "pays": "6:5", "resplit": False}
    player = sit("blackjack", rules=changed)

    def restore():
        dialog = QApplication.activeModalWidget()
        buttons = dialog.findChildren(QAbstractButton)
        next(button for button in buttons if "defaults" in button.text().lower()).click()
        dialog.accept()

    QTimer.singleShot(0, restore)
    player.window.menus.commands.edit_house_rules()
    assert player.presenter.session.rules == Blackjack().rules


def test_each_command_is_under_its_own_title(sit):
    titles = sit().window.menuBar().actions()
    first = {title.text(): title.menu().actions()[0].text() for title in titles}
    assert first == {
        "&Game": "&New game",
        "&Table": "&Classic",
        "&View": "&Coach",
        "&Help": "&Rules",
    }


def test_no_two_commands_share_a_key_or_a_letter(sit):
    window = sit().window
    keys = [key.toString() for action in window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 10
    for title in window.menuBar().actions():
        texts = [
            action.text()
            for action in title.menu().actions()
            if action.isVisible() and action.text()
        ]
        letters = [text[text.index("&") + 1].lower() for text in texts]
        assert len(letters) == len(set(letters)), texts


def test_f6_goes_to_the_panel_and_back(sit):
    player = sit(panels=["coach"])
    player.press("F6")
    assert player.window.play.side.reader.hasFocus()
    player.press("F6")
    assert player.table.hasFocus()


def test_new_rules_between_rounds_show_the_fresh_shoe_s_count(sit):
    player = sit("blackjack", "2 3 4 5 6 6", count=True)
    player.press("Return", "S")
    assert "Running count +6" in " ".join(player.reads())
    choose_rule(player, "decks", "2")
    assert "Running count 0" in " ".join(player.reads())
