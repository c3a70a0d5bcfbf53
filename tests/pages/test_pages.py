"""Pages stand alone, keep names as text, and plot what their tables say."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from classroom.a_class import HEAD, SIXTEEN, STAY, write
from hypothesis import given
from hypothesis import strategies as st

from twentyone import Blackjack, chart
from twentyone.pages.plots import Plot, axis

ODD_NAME = "x&lt;y"  # Windows allows no < in a file's name, and this would turn into one
OUR_TAGS = {
    *("html", "head", "meta", "link", "title", "style", "body", "header", "main", "section"),
    *(
        "h1",
        "h2",
        "small",
        "p",
        "pre",
        "ul",
        "li",
        "b",
        "dl",
        "dt",
        "dd",
        "div",
        "figure",
    ),
    *("table", "caption", "thead", "tbody", "tr", "th", "td"),
    *("svg", "line", "circle", "rect", "polygon", "polyline", "text"),
}


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.texts = source, [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts += filter(None, [data.strip()])

    def all(self, tag):
        return [attrs for name, attrs in self.tags if name == tag]


@pytest.fixture
def page(twentyone, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def written_by(*arguments):
        assert twentyone(*arguments, "--html=page.html").exit_code == 0
        written = Page(Path("page.html").read_text(encoding="utf-8"))
        assert {tag for tag, _ in written.tags} <= OUR_TAGS
        assert not re.search(r"https?:|url\(|src=|@import|\bnan\b|\binf\b", written.source)
        return written

    return written_by


def test_the_class_page_has_a_sheet_for_each_pupil(page):
    write(Path(), {f"{ODD_NAME}.py": SIXTEEN, "broken.py": HEAD + "  return '<script>'"})
    written = page("grade", ".")
    assert len(written.all("section")) == 2
    assert (written.texts.count(ODD_NAME), written.texts.count("your strategy")) == (2, 1)
    assert written.texts.count("return '<script>'") == 2
    wrong = [cell for cell in written.all("td") if cell.get("class") == "wrong"]
    assert len(wrong) == 6 + 5 + 6  # hard 16, hard 15 and soft 17
    best, computer, pupil = (float(dot["cx"].rstrip("%")) for dot in written.all("circle")[:3])
    assert best > computer == pupil


def test_sheets_are_in_order_of_name_with_the_code_and_the_result_but_no_other_pupil(page):
    best = "from twentyone import chart\n" + HEAD + "  return chart(view).move(view)"
    write(Path(), {"p 10.py": best, "p 9.py": STAY, "p 9 (1).py": "print('Hi')\n1 / 0"})
    summary, *sheets = page("grade", ".").source.split("<section")
    assert [re.search("<h2>(.*)</h2>", each)[1] for each in sheets] == ["p 9", "p 9 (1)", "p 10"]
    staying, failing, winning = sheets
    assert "Score: 0 out of 100. This strategy loses 20.01 points" in staying
    assert "Score: 100 out of 100. This strategy wins 1.26 points" in winning
    assert "<td>  return chart(view).move(view)</td>" in winning
    assert ('"failed"><th scope="row">2<' in failing, "<pre>Hi</pre>" in failing) == (True, True)
    assert ["own chart()" in each for each in (summary, winning)] == [True, True]
    assert ["p 9 (1).py" in each for each in (summary, staying)] == [True, False]
    own_moves, best_moves = (Page(each).texts for each in staying.split("The best moves"))
    assert [cells[cells.index("hard 12") + 1] for cells in (own_moves, best_moves)] == ["S", "H"]


def test_more_is_higher_and_further_right_on_a_plot():
    plot = Plot(axis([10]), axis([-1, 3]), width=100, height=40)
    assert plot.points([(0, -1), (5, 0), (10, 3)]) == "0.0,40.0 50.0,30.0 100.0,0.0"


def test_a_class_in_which_nobody_can_be_marked(page):
    write(Path(), {"broken.py": "("})
    assert "Not marked" in page("grade", ".").texts


def test_the_chart_page_holds_every_cell(page):
    written, rows = page("chart", "--table=blackjack"), chart(Blackjack()).rows
    start = written.texts.index("hard 16")
    assert written.texts[start + 1 : start + 11] == list(rows["hard 16"].values())
    assert len(written.all("td")) == 10 * len(rows)


@pytest.mark.parametrize("rounds", [1, 500])
def test_the_simulation_page(page, rounds):
    write(Path(), {f"{ODD_NAME}.py": SIXTEEN})
    strategies = [f"--strategy={ODD_NAME}.py", "--strategy=stay"]
    written = page("simulate", *strategies, f"--rounds={rounds}", "--seed=1")
    assert f"{ODD_NAME}.py" in written.texts
    assert len(written.all("circle")) == 3
    places = [float(dot["cx"].rstrip("%")) for dot in written.all("circle")]
    assert places == sorted(places, reverse=True)


def test_the_bankroll_page_plots_the_edge_and_the_outcomes(page):
    written = page("bankroll", "--bets=1 2:4", "--bankroll=50", "--rounds=100000", "--seed=1")
    counts = written.source.partition("<caption>Counts")[2]
    assert len(written.all("rect")) == counts.count('scope="row"') > 10
    assert len(written.all("polygon")) == 2
    tops = {kind: [] for kind in ("gain", "loss")}
    for bar in written.all("rect"):
        tops[bar["class"]].append(float(bar["y"]))
    assert max(tops["gain"]) < min(tops["loss"]) == max(tops["loss"])  # losses hang from zero
    assert {"All is lost", "−50"} < set(written.texts)


@pytest.mark.parametrize("flags", [["--rounds=1"], ["--rounds=3000", "--bets=0 20:1"]])
def test_a_bankroll_page_with_nothing_to_tell_has_no_fan(page, flags):
    assert page("bankroll", "--seed=1", *flags).all("polygon") == []


@given(st.lists(st.integers(-(10**6), 10**6).map(lambda number: number / 1000)))
def test_an_axis_holds_its_values_and_tells_its_ticks_apart(values):
    found = axis(values)
    assert all(found.low <= value <= found.high for value in values)
    labels = [f"{tick:.{found.places}f}" for tick in found.ticks]
    assert 2 <= len(labels) == len(set(labels)) <= 7
    assert 0 in found.ticks


def test_a_page_shows_a_rule_that_the_others_overrule_as_off(twentyone, tmp_path):
    def surrender_with(*flags):
        twentyone("chart", "--table", "blackjack", *flags, "--html", str(tmp_path / "chart.html"))
        page = (tmp_path / "chart.html").read_text(encoding="utf-8")
        return page.partition("Surrender:")[2].partition("</")[0]

    assert surrender_with("--no-hole-card") == surrender_with("--no-surrender") != surrender_with()
