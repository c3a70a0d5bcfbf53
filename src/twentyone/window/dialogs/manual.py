"""Help > Manual: the pages under docs/, in a window of their own."""

import re
from html import escape, unescape
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QKeyEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from twentyone.app.system.shipped import MANUAL
from twentyone.window.dialogs.frame import Shell, margin, place
from twentyone.window.dialogs.style import em
from twentyone.window.system.speech import Speech
from twentyone.window.widgets import theme

# What a school with no casino doesn't see: pictures, rows about a bet, and these sections.
CASINO_PARTS = (
    r"(?m)!\[.*\)|^\|.*\bbet\b.*\n|^## .*\b(Blackjack|[Cc]ount|betting)\b(?s:.*?)(?=^## |\Z)"
)


class ManualWindow(Shell):
    def __init__(self, parent: QWidget, casino: bool) -> None:
        super().__init__(parent, "Manual")
        self.text = _Browser(casino)
        self.column.addWidget(self.text)
        self.back = self.add_other("&Back", self.text.backward)
        self.add_other("&Contents", self.text.home)
        self.add_primary("Close")
        self.text.backwardAvailable.connect(self._offer_back)
        place(self, QSize(58 * em(), 50 * em()))
        self.text.follow(QUrl.fromLocalFile(MANUAL))

    def _offer_back(self, can_go_back: bool) -> None:
        self.text.setFocus()  # or it would move from Back to the next button
        self.back.setEnabled(can_go_back)


class _Browser(QTextBrowser):
    def __init__(self, casino: bool) -> None:
        super().__init__(openLinks=False)
        self._casino = casino
        self.setAccessibleName("Manual")
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        with_a_cursor = Qt.TextInteractionFlag.TextSelectableByKeyboard  # for a screen reader
        self.setTextInteractionFlags(self.textInteractionFlags() | with_a_cursor)
        self.document().setDocumentMargin(margin())
        self.document().setDefaultStyleSheet(f"""
            h1, h2, h3, th, a {{ color: {theme.GOLD.name()} }}
            h1, h2 {{ font-family: {", ".join(map(repr, theme.DISPLAY_FAMILIES))} }}
            h2, h3 {{ margin-top: {2 * em()}px }}
            table {{ border-collapse: collapse; margin: 8px 0 }}
            li {{ margin-bottom: 4px }}
            th, td {{ border: 1px solid {theme.LINE.name()}; padding: 6px; text-align: left }}
            pre {{ background: {theme.RAISED.name()}; white-space: pre-wrap }}
        """)
        self.speech = Speech(self)
        self.anchorClicked.connect(self.follow)
        self.sourceChanged.connect(self._say_the_heading)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes from link to link. Orca doesn't notice that, so we name each one."""
        has_moved = super().focusNextPrevChild(forwards)
        if self.hasFocus() and (link := self.textCursor().selectedText()):
            self.speech.say(f"{link}, link")
        return has_moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a table, Orca reads only the cell that the cursor comes to. We add the rest."""
        before = self.textCursor().block()
        super().keyPressEvent(event)
        here, table = self.textCursor(), self.textCursor().currentTable()
        if table and here.block() != before and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = [table.cellAt(table.cellAt(here).row(), at) for at in range(table.columns())]
            blocks = [cell.firstCursorPosition().block() for cell in row]
            self.speech.say(*(block.text() for block in blocks if block != here.block()))

    def _say_the_heading(self) -> None:
        if self.isVisible():
            self.speech.say(self.textCursor().block().text())

    def follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        if url.isLocalFile():
            self.setSource(url, QTextDocument.ResourceType.HtmlResource)
        else:
            QDesktopServices.openUrl(url)

    def loadResource(self, kind: int, url: QUrl | str) -> str | QImage:
        """Qt calls this to get each page and each picture."""
        path = Path(self.source().resolved(url).toLocalFile())
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return page_as_html(path, self._casino)
        image, ratio = QImage(str(path)), self.devicePixelRatioF()
        width = ratio * min(44 * em(), self.window().width() - 5 * margin())
        image = image.scaledToWidth(round(width), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


def page_as_html(path: Path, casino: bool = True) -> str:
    """A page of the manual, or a file of code that it links to."""
    try:
        text = path.read_text(encoding="utf-8")
    except OSError as error:
        return escape(f"This page can't be opened: {error.strerror} ({path}).")
    if path.suffix != ".md":
        return f"<h1>{escape(path.name)}</h1><pre>{escape(text)}</pre>"

    def with_anchor(heading: re.Match[str]) -> str:
        words = unescape(re.sub("<.*?>", "", heading[2])).lower()
        name = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        return f'{heading[1]}<a name="{name}"></a>{heading[2]}'

    def if_it_leads_somewhere(link: re.Match[str]) -> str:
        # An installed game has no tests or source code beside its manual.
        is_there = not link[1] or "://" in link[1] or (path.parent / link[1]).is_file()
        return link[0] if is_there else link[2]

    html = MarkdownIt().enable("table").render(text if casino else re.sub(CASINO_PARTS, "", text))
    html = re.sub(r"(<h\d>)(.*)", with_anchor, html)
    return re.sub(r'(?s)<a href="([^"#]*).*?>(.*?)</a>', if_it_leads_somewhere, html)
