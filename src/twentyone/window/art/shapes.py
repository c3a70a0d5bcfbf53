"""Shapes written as text, in a small dialect of SVG's path language.

    M x y                  move             Q cx cy x y              curve with one handle
    L x y                  line             C ax ay bx by x y        curve with two handles
    Z                      close            O x y radius             circle

Coordinates are absolute, and a command repeats while it has numbers left. A leading `|` adds
the shape's reflection in x = 0, so that a symmetric shape is written only once.
"""

import re
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QTransform

_NUMBERS_TAKEN = {"M": 2, "L": 2, "Q": 4, "C": 6, "O": 3}


@cache
def shape(text: str) -> QPainterPath:
    """The path that `text` describes. It is shared between callers, so don't change it."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", text):
        if command == "Z":
            path.closeSubpath()
            continue
        numbers = [float(word) for word in arguments.split()]
        taken = _NUMBERS_TAKEN[command]
        for start in range(0, len(numbers), taken):
            _extend(path, command, numbers[start : start + taken])
    if text.startswith("|"):
        _add_reflection(path)
    return path


def _extend(path: QPainterPath, command: str, numbers: list[float]) -> None:
    match command, numbers:
        case "M", [x, y]:
            path.moveTo(x, y)
        case "L", [x, y]:
            path.lineTo(x, y)
        case "Q", [handle_x, handle_y, x, y]:
            path.quadTo(handle_x, handle_y, x, y)
        case "C", [first_x, first_y, second_x, second_y, x, y]:
            path.cubicTo(first_x, first_y, second_x, second_y, x, y)
        case "O", [x, y, radius]:
            path.addEllipse(QPointF(x, y), radius, radius)
        case _:
            raise ValueError(f"{command} can't take the numbers {numbers}")


def _add_reflection(path: QPainterPath) -> None:
    reflection = QTransform.fromScale(-1, 1).map(path).toReversed()
    if path.currentPosition().x() == 0:
        # The halves meet on the axis: make them one outline, with no seam down the middle.
        path.connectPath(reflection)
        if path.currentPosition().x() == 0:
            path.closeSubpath()
    else:
        path.addPath(reflection)
