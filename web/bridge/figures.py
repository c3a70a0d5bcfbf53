"""The figures of the side panel: bars, the chart's grid, and a line."""

from collections.abc import Callable, Iterable, Sequence

from twentyone.app.coach.chart_words import Square
from twentyone.app.coach.opinion import BarRow
from twentyone.app.practice.chart_map import ChartMap, Knowledge
from twentyone.odds import Chart
from web.bridge import words
from web.bridge.html import Content, Html, each, tag

SIGNS = {Knowledge.KNOWN: "✓", Knowledge.SHAKY: "?", Knowledge.UNSEEN: ""}
MOST_POINTS = 300


def bars(rows: Sequence[BarRow], heading: str = "", two_sided: bool = False) -> Content:
    """Two-sided bars start in the middle, and run left for a loss."""

    def row(bar: BarRow) -> Html:
        width = abs(bar.length) / (2 if two_sided else 1)
        left = 0.5 - width * (bar.length < 0) if two_sided else 0
        return tag(
            "tr.stands-out" if bar.stands_out else "tr",
            tag("th", bar.name, each("small", bar.note), scope="row"),
            tag("td.bar", tag("i", style=f"margin-left: {left:.1%}; width: {width:.1%}")),
            tag("td", bar.figure),
        )

    return tag("table.bars", each("caption", heading), map(row, rows)) if rows else None


def grid(chart: Chart, cell: Callable[[Square], Html], groups: Iterable[Iterable[str]]) -> Html:
    def row(name: str) -> Html:
        return tag("tr", tag("th", name, scope="row"), [cell((name, up)) for up in chart.columns])

    top = [tag("th", heading, scope="col") for heading in (words.HAND, *chart.columns)]
    bodies = [tag("tbody", map(row, rows)) for rows in groups]
    return tag("table.grid", tag("thead", tag("tr", top)), bodies)


def knowledge_grid(found: ChartMap, groups: Iterable[Iterable[str]], mark: Square | None) -> Html:
    def cell(square: Square) -> Html:
        standing = found.standings[square]
        both = tag("span", SIGNS[standing], aria_hidden=True), tag("span.unseen", standing)
        return tag(f"td.{standing}-square", both, aria_current=square == mark)

    return grid(found.chart, cell, groups)


def line(values: Sequence[float], in_words: str) -> Html:
    shown = [*values[: -1 : len(values) // MOST_POINTS + 1], values[-1]]
    low, span = min(shown), max(shown) - min(shown) or 1
    heights = [round(28 - 26 * (value - low) / span, 1) for value in shown]
    points = " ".join(
        f"{100 * at / max(len(shown) - 1, 1):.1f},{y}" for at, y in enumerate(heights)
    )
    start = tag("path", d=f"M0 {heights[0]} H100")
    picture = tag("svg.line", start, tag("polyline", points=points), viewBox="0 0 100 30")
    return tag("div", tag("div", picture, aria_hidden=True), tag("p.quiet", in_words))
