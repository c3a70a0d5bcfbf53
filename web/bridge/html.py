"""Builds HTML. Any text that isn't already Html is escaped, so a player's text stays text."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Content: TypeAlias = "str | Iterable[Content] | None"


class Html(str):
    """Text that is safe to put on the page as it is."""


def join(*contents: Content) -> Html:
    return Html("".join(map(_as_html, contents)))


def _as_html(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Html) else escape(content, quote=False)
    return join(*content or ())


def tag(name: str, /, *contents: Content, **attributes: object) -> Html:
    """`tag("p.quiet", "Hi", aria_label="x")` is `<p class="quiet" aria-label="x">Hi</p>`.

    An attribute that is None or False is left out.
    """
    name, *classes = filter(None, name.split("."))
    written = "".join(
        f' {key.replace("_", "-")}="{escape("true" if value is True else str(value))}"'
        for key, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>" + ("" if name == "input" else f"{join(*contents)}</{name}>"))


def each(name: str, *texts: str) -> Html:
    """A tag around each text that isn't empty."""
    return join(tag(name, text) for text in texts if text)


def button(label: Content, press: str, value: str = "", look: str = "", **more: object) -> Html:
    """A click on it makes a Press with this name and value."""
    return tag(f"button.{look}", label, type="button", data_press=press, data_value=value, **more)


def switch(label: Content, press: str, value: str, is_on: bool, **more: object) -> Html:
    return button(label, press, value, "", aria_pressed=str(is_on).lower(), **more)


def select(press: str, options: Mapping[T, str], chosen: object, **more: object) -> Html:
    """Choosing makes a Press. `picked` turns its value back into the option."""
    items = [
        tag("option", label, value=str(value), selected=value == chosen)
        for value, label in options.items()
    ]
    return tag("select", items, data_change=press, **more)


def picked(options: Iterable[T], value: str) -> T:
    return next(option for option in options if str(option) == value)


def sign(name: str) -> Html:
    """A small picture that the build has drawn, such as a tick."""
    return tag("span", data_sign=name)
