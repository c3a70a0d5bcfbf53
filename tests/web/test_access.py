"""Every screen, at every size: axe finds nothing, and nothing is clipped or covered."""

import pytest
from browsing import ROOT

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (640, 360), (640, 400), (768, 1024), (1280, 800), (2560, 1440)]
"""640x400 is a laptop at 200% zoom."""
MISPLACED = """() => {
    const root = document.querySelector('dialog[open]') ?? document.body;
    const box = (element) => element.getBoundingClientRect();
    const all = (which) => [...root.querySelectorAll(which)].filter((each) => box(each).width);
    const name = (each) => `${each.className} ${each.textContent}`;
    const sticksOut = (inner, outer) =>
        inner.left < outer.left - 1 || inner.right > outer.right + 1 ||
        inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const faults = [];
    for (const each of [document.documentElement, ...all('button, #page, #dialog, .spot, .name')])
        if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${name(each)}`);
    const things = all('.felt :is(.card, .name, .banner, .score, .purse, .spot, .counts p, .tray)');
    for (const small of all('.purse small'))
        if (all('#deck').some((deck) => meet(box(small), box(deck)))) faults.push('deck covered');
    const table = document.getElementById('table');
    for (const [at, one] of things.entries()) {
        if (sticksOut(box(one), box(table))) faults.push(`off: ${name(one)}`);
        for (const other of things.slice(at + 1))
            if (!(one.matches('.card') && other.matches('.card')) && meet(box(one), box(other)))
                faults.push(`${name(one)} covers ${name(other)}`);
    }
    for (const each of all('#rail button'))
        if (box(each).bottom + scrollY > innerHeight + 1) faults.push(`below: ${name(each)}`);
    return faults;
}"""


def check(tab, sizes=SIZES):
    faults = []
    tab.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        faults += [(width, height, fault) for fault in tab.page.evaluate(MISPLACED)]
        if width in (360, 1280):
            found = tab.page.evaluate("axe.run()")["violations"]
            faults += [(width, each["id"], each["nodes"][0]["html"]) for each in found]
    tab.page.set_viewport_size({"width": 1280, "height": 800})
    assert faults == []


def test_classic_and_its_panels(new_tab):
    tab = new_tab().open("?cards=10 9 6 7 5 K&oops=1")
    check(tab.sees("oops").click("OK"))
    check(tab.press("f", "?"))
    check(tab.press("h", "c").until(".bars"))
    check(tab.press("f", "g").until(".grid"))
    check(tab.press("v").sees("Recent hands"))
    tab.page.click(".past")
    check(tab.sees("Move 1 of 1"))
    check(tab.click("Close", "Close the panel", "Match").sees("First to 5"))


def test_blackjack(new_tab):
    tab = new_tab().open("?table=blackjack&cards=A 9 J 8 8 A 8 6 8 8 2 2 2")
    check(tab.press("l"))
    check(tab.press("Enter"))
    check(tab.press("Enter").sees("Insurance"))
    check(tab.press("n", "p", "p", "p", "h", "h"))
    check(tab.press("g").until(".grid"), [(360, 640), (844, 390), (1280, 800)])


def test_dialogs_practice_and_the_editor(new_tab):
    tab = new_tab().open("?table=blackjack")
    check(tab.click("Menu").sees("Look and sound"))
    check(tab.click("House rules…").sees("With the best moves"))
    check(tab.click("Close", "Menu", "Keys").sees("Type a bet"))
    check(tab.click("Close", "Menu", "Challenge with a code…").sees("Any word"))
    check(tab.click("Close", "Practice").sees("Question 1").press("s"))
    check(tab.click("Finish").sees("You got"))
    tab.page.get_by_label("Topic").select_option("True count")
    check(tab.until(".tray"))
    check(tab.click("Write a strategy", "Mark").sees("Score:", "#panel"))


def test_motion_and_contrast_follow_the_system(new_tab):
    count_motion = "window.moved = 0; Element.prototype.animate = () => { moved += 1 }"
    felts, moved = set(), []
    for wishes in ({"contrast": "more"}, {"reduced_motion": "no-preference"}):
        tab = new_tab(**wishes)
        tab.page.add_init_script(count_motion)
        tab.open().press("s")
        moved.append(tab.page.evaluate("moved") > 0)
        felts.add(
            tab.page.eval_on_selector("#table", "felt => getComputedStyle(felt).backgroundImage")
        )
    assert moved == [False, True]
    assert ["rgb(0, 0, 0)" in felt for felt in sorted(felts)] == [True, False]


def test_a_hand_is_played_with_tab_and_enter_alone(new_tab):
    tab = new_tab().open("?cards=10 9 10 9 5 5 5 5").sees("showing 9")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Tab")
    assert tab.text(":focus").startswith("Stay")
    tab.press("Enter").sees("You won!").press("Enter").sees("showing 5")
