"""What the real Orca says about the page, in real browsers on a real desktop."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from real_desktop import Desktop

pytestmark = pytest.mark.desktop

AS_ROOT = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
QUIET_FIREFOX = {
    "browser.aboutwelcome.enabled": "false",
    "browser.newtab.preload": "false",
    "browser.preonboarding.enabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "termsofuse.bypassNotification": "true",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "network.dns.disabled": "true",
}
QUIET_CHROMIUM = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]


def command(browser, profile):
    profile.mkdir()
    if browser == "chromium":
        options = [*QUIET_CHROMIUM, *AS_ROOT, "--force-renderer-accessibility"]
        return [browser, f"--user-data-dir={profile}", *options]
    lines = (f'user_pref("{name}", {value});\n' for name, value in QUIET_FIREFOX.items())
    (profile / "user.js").write_text("".join(lines))
    return [browser, "--profile", profile]


@pytest.mark.parametrize("browser", ["firefox-esr", "chromium"])
def test_a_hand_by_ear(server, browser):
    for program in (browser, "orca", "Xvfb", "dbus-daemon", "openbox", "xdotool"):
        if not shutil.which(program):
            pytest.skip(f"needs {program}")
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:

        def hear(key, *phrases):
            desktop.press(key)
            said = " ".join(desktop.listen(until=phrases[-1]))
            print(key, "=>", said)
            assert [said.count(phrase) for phrase in phrases] == [1] * len(phrases), said

        desktop.variables |= {"GNOME_ACCESSIBILITY": "1", "ACCESSIBILITY_ENABLED": "1"}
        desktop.start_screen()
        desktop.start_orca()
        link = f"{server.address}?cards=10S+9H+6D+5C+4S+3H+2S+2H+2D"
        desktop.start(*command(browser, desktop.folder / "profile"), link)
        print(desktop.listen(until="Hit (h) or stay (s)?", quiet=3))
        hear("question", "Hit.")
        hear("h", "You won!", "four of spades", "five of clubs", "Press Enter")
        hear("Return", "two of spades", "Hit (h)")
        hear("Tab", "Hit push button")
        hear("Tab", "Stay push button")
        hear("space", "turns over", "Press Enter")
