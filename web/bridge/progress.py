"""The Progress tab: your record, how play has gone, a challenge's result, and past hands."""

from collections.abc import Callable, Iterable

from twentyone.app.challenge import ChallengeResult
from twentyone.app.coach.opinion import Opinion
from twentyone.app.coach.page import WORKING
from twentyone.app.progress import page as said
from twentyone.app.progress import recap
from twentyone.app.progress.report import Report
from twentyone.app.screen.labels import dealer_label, hand_label
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words.table import result
from web.bridge import felt, figures, words
from web.bridge.dialogs import open_dialog
from web.bridge.html import Content, Html, button, each, join, switch, tag
from web.bridge.messages import Handlers
from web.bridge.page import Page


class Progress:
    def __init__(self, page: Page, fill: Callable[[Content], None]) -> None:
        self._page, self._session, self._fill = page, page.session, fill
        self._span = said.THIS_VISIT
        self._put_away: ChallengeResult | None = None
        self._rows: list[recap.HandRow] = []
        self.handlers: Handlers = {
            "span": self._change_span,
            "past_hand": lambda number: self._open_hand(self._rows[int(number)]),
            "last_challenge": self._see_challenge,
            "copy": lambda _: page.send_on("copy", "share-line"),
            "copied": self._say_copied,
            "clear": self._ask_to_clear,
            "clear_for_good": self._clear,
        }

    @property
    def has_a_challenge_to_show(self) -> bool:
        last = self._session.last_challenge
        return last is not None and last is not self._put_away and not self._session.in_challenge

    def put_challenge_away(self) -> None:
        self._put_away = self._session.last_challenge

    def refresh(self) -> None:
        session = self._session
        if session.last_challenge and self.has_a_challenge_to_show:
            self._fill(self._challenge(session.last_challenge))
            return
        record = session.ask.overview().result() or []
        asked = session.ask.lifetime() if self._span == said.ALL_TIME else session.ask.review()
        report, spans = asked.result(), (said.THIS_VISIT, said.ALL_TIME)
        page: Content = [
            record and [tag("h2", said.RECORD), each("p", *record)],
            button(challenge_words.SEE_LAST, "last_challenge") if session.last_challenge else None,
            tag("div.row", [switch(span, "span", span, span == self._span) for span in spans]),
            self._report(report) if report else tag("p", words.NO_ODDS),
            record and button(said.CLEAR, "clear"),
        ]
        self._fill(page)

    def _report(self, report: Report) -> Content:
        if not report.results.rounds:
            return tag("p", report.why_empty)
        return [
            tag("p", report.hands),
            _sections(said.highlights(report)),
            tag("h2", report.line_title),
            figures.line(report.line, report.line_in_words),
            tag(
                "details", tag("summary", said.DETAILS), _sections(said.details(report)), id="more"
            ),
            tag("h2", said.RECENT),
            self._hands(map(recap.recent_row, report.recent)),
        ]

    def _challenge(self, ending: ChallengeResult) -> Content:
        return [
            tag("h2", challenge_words.title(ending)),
            tag("p", challenge_words.points(ending)),
            tag("p.quiet", challenge_words.share_line(ending), id="share-line"),
            tag(
                "div.row", button(challenge_words.COPY, "copy", look="gold"), tag("p", id="copied")
            ),
            tag("h2", challenge_words.mistakes_heading(ending)),
            self._hands(recap.mistake_rows(ending)),
            button(challenge_words.BACK, "panel", "review"),
        ]

    def _hands(self, rows: Iterable[recap.HandRow]) -> Content:
        self._rows = list(rows)
        lines = [
            each("span", row.title, row.result or " ", row.note, row.mistakes) for row in self._rows
        ]
        hands = [button(line, "past_hand", str(at), "past") for at, line in enumerate(lines)]
        return hands and [tag("p.quiet", said.CHOOSE_A_HAND), hands]

    def _open_hand(self, row: recap.HandRow) -> None:
        steps = [self._step(moment) for moment in recap.moments(row.record)]
        open_dialog(self._page, row.title, steps)

    def _step(self, moment: recap.Moment) -> Html:
        view, comment = moment.view, list[Content]()
        if not moment.move:
            comment = [each("p", *result(view))]
        elif decision := self._session.ask.mark_move(moment.move).result():
            odds = Opinion(view, decision.advice)
            verdict = each("p", recap.verdict(decision), recap.coachs_view(decision))
            comment = [verdict, figures.bars(odds.move_rows(), odds.values_heading, two_sided=True)]
        labels = [dealer_label(view), *(hand_label(view, at) for at in range(len(view.hands)))]
        hands = tag("div.split", [felt.hand(label, is_split=len(labels) > 2) for label in labels])
        return tag("section", tag("h3", moment.heading), hands, comment)

    def _change_span(self, span: str) -> None:
        self._span = span
        self._page.say(WORKING if span == said.ALL_TIME else "")
        self._page.reply.timers["refresh"] = 0

    def _see_challenge(self, _: str) -> None:
        self._put_away = None
        self.refresh()
        self._page.show(focus="page")

    def _say_copied(self, _: str) -> None:
        self._page.show(copied=join(words.COPIED))
        self._page.say(words.COPIED)

    def _ask_to_clear(self, _: str) -> None:
        answers = button(said.KEEP, "close"), button(said.DELETE, "clear_for_good")
        question = tag("p", said.CLEAR_QUESTION), tag("div.row", answers)
        open_dialog(self._page, said.CLEAR.removesuffix("…"), question)

    def _clear(self, _: str) -> None:
        self._page.show(dialog=Html())
        if self._session.clear_history().result():
            self._page.say(said.CLEARED)
        self.refresh()


def _sections(sections: Iterable[said.Section]) -> Content:
    return [
        [each("h2", heading), each("p", *lines), figures.bars(bars, two_sided=two_sided)]
        for heading, lines, bars, two_sided in sections
    ]
