"""Shows how much of the chart the player knows: in words, as bars, and as a map."""

from twentyone.app.coach import chart_words
from twentyone.app.coach.chart_words import Square
from twentyone.app.practice.chart_map import KEY, KEY_TO_MOVES, ChartMap, Knowledge
from twentyone.app.words import spoken
from twentyone.window.panels.chart_grid import Grid, Tile
from twentyone.window.panels.panel import Bars, PartColumn, Words
from twentyone.window.widgets import theme

SIGNS = {Knowledge.KNOWN: "✓", Knowledge.SHAKY: "?", Knowledge.UNSEEN: ""}


def _tile(standing: Knowledge, text: str) -> Tile:
    """One square. It is filled, outlined or flat, so that colour isn't the only sign."""
    if standing is Knowledge.KNOWN:
        return Tile(text, theme.WIN, theme.INK)
    if standing is Knowledge.SHAKY:
        return Tile(text, theme.PANEL, theme.GOLD, outlined=True)
    return Tile(text, theme.RAISED, theme.DIM)


class MapSheet(PartColumn):
    def __init__(self, shows_moves: bool) -> None:
        """`shows_moves` is False beside a question, since they would give the answer away."""
        super().__init__()
        self._shows_moves = shows_moves
        self.headline = self.add(Words(bold=True))
        self.bars = Bars()
        self.grid = Grid()
        self._key = Words(theme.MUTED)
        self.outlook = Words()
        # The whole chart only just fits the window, so there it comes first.
        beside = self.bars, self.outlook, self.grid, self._key
        whole = self.grid, self._key, self.bars, self.outlook
        for part in whole if shows_moves else beside:
            self.add(part)

    def set(self, found: ChartMap, row: str = "") -> None:
        """Shows the map or, given a row, only the part for that kind of hand."""

        def tile(cell: Square) -> Tile:
            standing, code = found.standings[cell], found.chart.rows[cell[0]][cell[1]]
            return _tile(standing, code if self._shows_moves else SIGNS[standing])

        rows, meaning = found.group_of(row) if row else (tuple(found.chart.rows), "")
        axes = chart_words.axes(found.rules)
        self.headline.say(found.headline)
        self.bars.set(found.bars)
        self.outlook.say(spoken([found.reviews, found.guess]))
        self.grid.set(found.chart, tile, [axes, *found.in_words(rows)], only=rows)
        self._key.say(spoken([axes, KEY_TO_MOVES] if self._shows_moves else [KEY, meaning]))
        self.show()
