"""The real window, under each desktop's own way of asking for large text or high contrast."""

import json
import sys
import time

import pytest

pytestmark = pytest.mark.desktop

MEASURED_GAME = """
import json
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontInfo
from twentyone.cli import main
from twentyone.window.main_window import MainWindow

def measure(window):
    ratio, table = window.devicePixelRatioF(), window.presenter.table
    felt = table.grab().toImage().pixelColor(4, round(table.height() * ratio / 2))
    print(json.dumps({
        "menu": QFontInfo(window.menuBar().font()).pixelSize() * ratio,
        "table": table.display.look.text_scale * ratio,
        "black": felt.value() < 16,
        "on screen": window.screen().availableGeometry().contains(window.frameGeometry()),
    }))
    window.close()

def show(window, show=MainWindow.show):
    show(window)
    QTimer.singleShot(1000, lambda: measure(window))

MainWindow.show = show
main()
"""


def measure(desktop):
    return json.loads(desktop.run(sys.executable, "-c", MEASURED_GAME))


def publish(desktop, needs, name, setting):
    """As the settings daemons of GNOME, Xfce, MATE and Cinnamon do on X11."""
    needs("xsettingsd")
    desktop.variables["XDG_CURRENT_DESKTOP"] = name
    (desktop.folder / ".xsettingsd").write_text(f"{setting}\n")
    desktop.start("xsettingsd")
    time.sleep(1)


def check_is_twice_as_large(seen):
    assert seen["menu"] >= 24
    assert seen["table"] >= 1.7
    assert seen["on screen"]


def test_a_usual_desktop_gets_the_usual_look(desktop):
    seen = measure(desktop)
    assert (seen["menu"] < 16, seen["table"], seen["black"]) == (True, 1, False)


@pytest.mark.parametrize("name", ["GNOME", "XFCE"])
@pytest.mark.parametrize("setting", ['Gtk/FontName "Sans 22"', f"Xft/DPI {192 * 1024}"])
def test_a_large_font_or_large_text_is_followed(desktop, needs, name, setting):
    publish(desktop, needs, name, setting)
    check_is_twice_as_large(measure(desktop))


def test_kde_s_font_is_followed(desktop):
    desktop.variables |= {"XDG_CURRENT_DESKTOP": "KDE", "KDE_SESSION_VERSION": "5"}
    (desktop.folder / ".config").mkdir(exist_ok=True)
    font = "Sans,22,-1,5,50,0,0,0,0,0"
    (desktop.folder / ".config/kdeglobals").write_text(f"[General]\nfont={font}\nmenuFont={font}\n")
    check_is_twice_as_large(measure(desktop))


@pytest.mark.parametrize(
    ("name", "schema", "setting"),
    [
        ("ubuntu:GNOME", "org.gnome.desktop.a11y.interface", "high-contrast true"),
        ("X-Cinnamon", "org.cinnamon.desktop.interface", "gtk-theme HighContrast"),
        ("MATE", "org.mate.interface", "gtk-theme ContrastHigh"),
    ],
)
def test_high_contrast_is_followed(desktop, needs, name, schema, setting):
    needs("gsettings")
    if schema not in desktop.run("gsettings", "list-schemas").split():
        pytest.skip(f"needs the schema {schema}")
    desktop.variables |= {"XDG_CURRENT_DESKTOP": name, "GSETTINGS_BACKEND": "keyfile"}
    assert not measure(desktop)["black"]
    desktop.run("gsettings", "set", schema, *setting.split())
    assert measure(desktop)["black"]


def test_xfce_s_high_contrast_theme_is_followed(desktop, needs):
    needs("xfconf-query")
    desktop.variables["XDG_CURRENT_DESKTOP"] = "XFCE"
    theme = ("-c", "xsettings", "-p", "/Net/ThemeName", "-t", "string")
    desktop.run("xfconf-query", *theme, "--create", "--set", "HighContrast")
    assert measure(desktop)["black"]


def test_high_contrast_can_be_asked_for_anywhere(desktop):
    desktop.variables["GTK_THEME"] = "HighContrast"
    assert measure(desktop)["black"]
