"""What a browser keeps: chips and history across visits and tabs, and the game itself offline."""

import re
import shutil
import zipfile

import pytest

from twentyone.app.settings import Settings

pytestmark = pytest.mark.browser


def chips(tab):
    return float(re.search(r"Your chips ([\d,.]+)", tab.text(".purse"))[1].replace(",", ""))


def finish_the_round(tab):
    """Gives what it won."""
    while not tab.page.locator("#move-deal:not([aria-disabled])").count():
        tab.press("n" if tab.button("Insure").count() else "s")
    said = re.search(r"You (win|lose) ([\d.]+) chip", tab.text(".banner"))
    return float(said[2]) * (1 if said[1] == "win" else -1) if said else 0


def export(tab):
    with tab.page.expect_download() as download:
        tab.click("Menu", "Save to a file")
    return download.value.path()


def test_two_tabs_lose_no_round_and_no_chip_and_the_desktop_opens_it(new_tab, home, twentyone):
    first = new_tab().open("?table=blackjack")
    second, won = new_tab(beside=first).open("?table=blackjack"), 0
    for _ in range(4):
        first.press("Enter")
        second.press("Enter")
        won += finish_the_round(first) + finish_the_round(second)
    assert chips(first.open("?table=blackjack")) == 1000 + won
    zipfile.ZipFile(export(first)).extractall(home)
    assert Settings()["chips"] == 1000 + won
    assert "8 hands" in twentyone("history", "--table", "blackjack").output


def test_an_export_is_brought_back_in_another_browser(new_tab):
    saved = export(new_tab().open().press("s"))
    tab = new_tab().open()
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Menu", "Load from a file…")
    chooser.value.set_files(saved)
    with tab.page.expect_navigation():
        tab.click("Replace them")
    tab.until("html[data-state=ready]").press("v").click("All time").sees("1 hand:", "#panel")


def test_refused_storage_is_told_once_and_the_game_plays_on(new_tab):
    tab = new_tab(service_workers="block")

    def without_a_database(route):
        refusal = (
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
        )
        route.fulfill(response=(response := route.fetch()), body=refusal + response.text())

    tab.page.context.route("**/worker.js", without_a_database)
    tab.open().sees("won't let the game save").click("OK").press("s", "Enter", "s", "v")
    tab.click("All time").sees("2 hands:", "#panel")
    assert not tab.page.locator("#no-storage").is_visible()


def test_after_one_visit_it_plays_and_marks_offline(new_tab, server):
    tab = new_tab().open().wait_until_kept()
    server.is_down = True
    tab.open("?cards=10 9 10 9").press("s").sees("You won!")
    tab.click("Write a strategy").sees("def strategy").click("Mark").sees("Score:", "#panel")
    tab.open("?table=blackjack&cards=8 6 8 10").press("Enter").click("Hint").sees(
        "need a connection"
    )
    server.is_down = False
    tab.click("Hint").sees("Split.", "#table")
    server.is_down = True
    tab.open("?table=blackjack&cards=8 6 8 10").press("Enter").click("Hint").sees(
        "Split.", "#table"
    )


def test_a_new_build_is_taken_up_and_nothing_is_lost(new_tab, server, site, tmp_path):
    tab = new_tab().open().press("s").wait_until_kept()
    newer = shutil.copytree(site, tmp_path / "newer")
    (old,) = newer.glob("game-*.zip")
    old.rename(newer / "game-newer.zip")
    for file in (newer / "index.html", newer / "offline.js"):
        text = file.read_text("utf-8").replace(old.name, "game-newer.zip")
        text = text.replace('"id": "', '"id": "newer').replace("<title>", "<title>Newer ")
        file.write_text(text, "utf-8")
    server.folder, server.sent = newer, []
    tab.open().sees("A new version is ready")
    assert {name for name, _ in server.sent} == {"offline.js", "index.html", "game-newer.zip"}
    tab.click("Write a strategy", "Mark").sees("Score:", "#panel")  # the old build still works
    server.is_down = True
    tab.open().press("v").click("All time").sees("1 hand:", "#panel")
    assert tab.page.title() == "Newer Game of 21"


def test_it_can_be_installed(new_tab):
    tab = new_tab().open().wait_until_kept()
    tools = tab.page.context.new_cdp_session(tab.page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


@pytest.mark.parametrize("file", ["main.js", "style.css", "worker.js", ".wasm", "stdlib-", "game-"])
def test_a_download_that_fails_says_so(new_tab, server, file):
    server.missing.append(file)
    tab = new_tab().open(state="failed").sees("couldn't be downloaded")
    assert not tab.page.locator("#loading").is_visible()


def test_a_download_that_stalls_says_so(new_tab, server):
    server.hold(".wasm")
    tab = new_tab()
    tab.page.clock.install()
    tab.open("?seed=1", state="loading").sees("Getting the game ready")
    while not tab.page.locator("#download").is_visible():
        assert tab.page.evaluate("performance.now()") < 3_600_000
        tab.page.clock.run_for(60_000)


def test_a_browser_that_cannot_compile_python_says_so(new_tab):
    tab = new_tab()
    from_the_future = {"body": b"\0asm\x09\0\0\0", "content_type": "application/wasm"}
    tab.page.context.route("**/*.wasm", lambda route: route.fulfill(**from_the_future))
    tab.open(state="failed").sees("too old")


def test_a_server_that_mislabels_webassembly_still_plays(new_tab, server):
    server.types[".wasm"] = "application/octet-stream"
    new_tab().open("?cards=10 9 10 9").press("s").sees("You won!")


def test_an_old_browser_and_a_page_opened_as_a_file_say_so(new_tab, site):
    tab = new_tab()
    tab.page.goto((site / "index.html").as_uri())
    tab.sees("opened as a file")
    tab.page.add_init_script("delete window.WebAssembly")
    tab.open(state="failed").sees("too old")
