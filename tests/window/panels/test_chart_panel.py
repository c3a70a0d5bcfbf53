import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFileDialog, QLabel
from seeing import look_at

from twentyone.odds import advise, chart_move
from twentyone.window.panels.chart_grid import Tile
from twentyone.window.panels.panel import Figure


def page_of(player):
    player.look()
    player.wait_for_the_coach()
    return player.window.screens.play.side.page


def lines(page):
    return [line.text for line in page.lines()]


def test_the_chart_reads_the_marked_hand_and_then_row_by_row(sit):
    chart = page_of(sit(cards="10 9 6 7", panels=["chart"]))
    assert lines(chart)[0] == "Your hand is hard 16 against 9: hit."
    assert "Hard 17: stay against 2 to A." in lines(chart)


def test_the_map_shows_what_practice_has_taught(sit):
    player = sit("blackjack", panels=["chart"])
    practice = player.presenter.session.practice
    practice.act(chart_move(practice.start().question.view))
    _, view, (row, column), _ = practice.go_on().question
    values = advise(view).values
    practice.act(min(values, key=values.get))
    chart = page_of(player)
    player.click(chart.what_i_know)
    player.wait_for_the_coach()
    assert player.heard[-1].startswith(
        "You know the best move for 1 of the 330 hands. 1 hand is due"
    )
    (line,) = [line for line in lines(chart) if line.startswith(f"{row.capitalize()}:")]
    assert f"shaky against {column};" in line
    assert not chart.grid.isVisible()


@pytest.mark.parametrize(("name", "news"), [("mine", "Saved "), ("gone/mine", "Can't write ")])
def test_the_chart_is_saved_as_a_page_or_says_why_not(sit, monkeypatch, tmp_path, name, news):
    monkeypatch.setattr(QFileDialog, "exec", lambda chooser: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda chooser: [f"{tmp_path / name}.html"])
    player = sit("blackjack", panels=["chart"])
    chart = page_of(player)
    player.click(chart.save)
    assert player.heard[-1].startswith(news)
    assert chart.saved.text() == player.heard[-1]
    assert ["hard 16" in page.read_text("utf-8").lower() for page in tmp_path.glob("*.html")] == (
        [True] if name == "mine" else []
    )


def test_the_coach_sets_a_close_call_apart_from_advice_and_from_mistakes(sit):
    player = sit("blackjack", "10 4 2 9 8", panels=["coach"])
    player.press("Return")
    coach = page_of(player)
    assert coach.lead.text().startswith("Hit. ")
    assert "close call" not in coach.lead.text()
    assert coach.close_call.text().startswith("A close call: the chart says Stay")
    player.press("S")
    page_of(player)
    assert not coach.mistake.isVisible()
    assert coach.last_close_call.text().startswith("A close call: the chart says Stay")


def test_the_coach_prices_insurance_to_two_places(sit):
    player = sit("blackjack", "8 A 8 6", panels=["coach"])
    player.press("Return")
    coach = page_of(player)
    shown = [label.text() for label in coach.moves.findChildren(QLabel)]
    assert shown == ["Insure", "-0.34", "No insurance (best)", "0.00"]
    assert coach.lines()[-1].text == "Chance that the dealer has blackjack: 31.1%"


@pytest.mark.parametrize("name", ["coach", "chart"])
def test_no_size_faults_a_painter_at_twice_the_text_size(sit, name):
    player = sit("blackjack", "10 6 6 9", panels=[name], text_size=200)
    player.press("Return")
    page = page_of(player)
    assert "16" in look_at(page).words or "Stay (best)" in page.moves.lines[1]
    if name == "chart":
        player.click(page.what_i_know)
        player.wait_for_the_coach()
    for figure in page.findChildren(Figure):
        for width in (1, 40, 41, 100, 3000):
            figure.resize(QSize(width, figure.height()))
            figure.grab()  # pytest-qt fails the test if a painter raises


def test_with_the_count_on_a_cell_shows_its_index(sit, monkeypatch):
    painted = []
    monkeypatch.setattr(Tile, "paint", lambda tile, *where: painted.append(tile.text))
    player = sit("blackjack", cards="10 3 2 9", panels=["chart"])
    player.presenter.deal()
    chart = page_of(player)
    chart.grid.grab()
    assert "Rh" in painted
    assert all(map(str.isalpha, painted))
    assert not [line for line in lines(chart) if "true count" in line]
    player.press("L")
    chart = page_of(player)
    chart.grid.grab()
    assert {"H3", "S-1", "R-3"} <= set(painted)
    assert lines(chart)[0].endswith("stay from a true count of +2. Below that, hit.")
    assert "Insure from a true count of +3." in lines(chart)


def test_the_ends_of_a_panel_are_announced(sit):
    player = sit(cards="10 9 6 7", panels=["coach"])
    page = page_of(player)
    player.press("F6", "End", "Down", "Home", "Up")
    last, first = lines(page)[-1], lines(page)[0]
    assert player.heard[-4:] == [last, "End of the panel.", first, "Top of the panel."]
