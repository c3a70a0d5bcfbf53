"""The Chart panel: the best move for every hand, with the present one marked."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.app.coach import chart_words
from twentyone.odds import Chart, chart_cell
from twentyone.rules.view import Rules
from twentyone.window import theme
from twentyone.window.panels.panel import WORKING, Figure, Panel, Words
from twentyone.window.presenter import Presenter
from twentyone.window.text import LEFT, Style, draw_line

COLOURS = {
    "H": QColor("#dfe6d8"),
    "S": QColor("#e9bd5c"),
    "D": QColor("#7fcf94"),
    "P": QColor("#8dbcec"),
    "R": QColor("#f09a88"),
}
ROW, GROUP_GAP, NAMES = 1.02, 0.3, 3.7
"""In letters."""


def _paint_cell(painter: QPainter, cell: QRectF, code: str, style: Style) -> None:
    painter.fillRect(cell.toRect().adjusted(0, 0, -1, -1), COLOURS[code[0]])
    draw_line(
        painter, cell, [(code[0], style), (code[1:], style.scaled(0.72)._replace(bold=False))]
    )


class Legend(Figure):
    def set(self, found: Chart) -> None:
        self._codes = chart_words.codes_in(found)
        self.present(1.25 * len(self._codes), chart_words.legend(found))

    def draw(self, painter: QPainter) -> None:
        for index, (code, meaning) in enumerate(self._codes.items()):
            row = self.row(1.25 * index, 1.1)
            swatch = QRectF(0, row.top(), 1.5 * self.letter, row.height())
            _paint_cell(painter, swatch, code, self.style_of(0.78, theme.INK, bold=True))
            row.setLeft(2 * self.letter)
            draw_line(painter, row, [(meaning.capitalize(), self.style_of(0.9))], LEFT)


class Grid(Figure):
    mark: tuple[str, str] | None = None

    def set(self, found: Chart) -> None:
        self._chart = found
        rows = [(group, name) for group, names in enumerate(found.groups) for name in names]
        self._tops = {
            name: (index + 1) * ROW + GROUP_GAP * (group + 0.5)
            for index, (group, name) in enumerate(rows)
        }
        self.present(max(self._tops.values()) + ROW + GROUP_GAP, "Strategy chart")
        self.setAccessibleDescription(" ".join(chart_words.in_words(found)))

    def set_mark(self, mark: tuple[str, str] | None) -> None:
        self.mark = mark
        marked = f". {chart_words.marked(self._chart, mark)}" if mark else ""
        self.setAccessibleName(f"Strategy chart{marked}")
        self.update()

    @property
    def mark_y(self) -> int:
        return round(self._tops[self.mark[0]] * self.letter) if self.mark else 0

    def draw(self, painter: QPainter) -> None:
        marked_row, marked_column = self.mark or ("", "")
        for column in self._chart.columns:
            colour = theme.GOLD if column == marked_column else theme.CREAM
            draw_line(painter, self._cell(0, column), [(column, self.style_of(0.8, colour, True))])
        for name, row in self._chart.rows.items():
            top, here = self._tops[name], name == marked_row
            style = self.style_of(0.8, theme.GOLD if here else theme.MUTED, here)
            label = QRectF(0, top * self.letter, (NAMES - 0.2) * self.letter, ROW * self.letter)
            draw_line(painter, label, [(name, style)], LEFT)
            for column, code in row.items():
                cell = self._cell(top, column)
                _paint_cell(painter, cell, code, self.style_of(0.78, theme.INK, bold=True))
        if self.mark:
            grow = self.letter * 0.15
            cell = self._cell(self._tops[marked_row], marked_column)
            cell.adjust(-grow, -grow, grow, grow)
            painter.setPen(QPen(QColor(Qt.GlobalColor.white), grow))
            painter.setBrush(theme.INK)
            painter.drawRoundedRect(cell, grow, grow)
            code = self._chart.rows[marked_row][marked_column]
            draw_line(painter, cell, [(code, self.style_of(0.85, bold=True))])

    def _cell(self, top: float, column: str) -> QRectF:
        columns, letter = self._chart.columns, self.letter
        width = (self.width() - (NAMES + 0.25) * letter) // len(columns)
        left = round(NAMES * letter) + columns.index(column) * width
        return QRectF(left, top * letter, width, ROW * letter)


class ChartPanel(Panel):
    title = "Chart"

    def __init__(self, game: Presenter) -> None:
        super().__init__(game)
        self._rules: Rules | None = None
        self._chart: Chart | None = None
        self.value = self.add(Words())
        self.grid = self.add(Grid())
        self._legend = self.add(Legend())
        self._axes = self.add(Words(theme.MUTED))

    def stand_by(self) -> None:
        super().stand_by()
        self._drop_if_for_other_rules()
        self.grid.set_mark(None)

    def refresh(self) -> None:
        self._drop_if_for_other_rules()
        self.answer.wait_for(self.session.chart(), self._show)

    def _drop_if_for_other_rules(self) -> None:
        if self._rules != self.session.rules:
            self._rules, self._chart = self.session.rules, None
            self.value.say(WORKING)
            for part in (self.grid, self._legend, self._axes):
                part.hide()

    def _show(self, found: Chart) -> None:
        if found is not self._chart:  # from hand to hand, only the mark moves
            self._chart, rules = found, self.session.rules
            self.grid.set(found)
            self._legend.set(found)
            self._axes.say(chart_words.axes(rules))
            self.value.say(chart_words.game_value(rules, found))
        self.grid.set_mark(chart_cell(self.session.view))
        if self.grid.mark:
            # Once the grid has been laid out.
            QTimer.singleShot(0, self, lambda: self.look_at.emit(self.grid.y() + self.grid.mark_y))
