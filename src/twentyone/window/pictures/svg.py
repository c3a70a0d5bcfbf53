"""Counts the shapes in an SVG file, since the time to draw it grows with them."""

from xml.etree import ElementTree

from twentyone.app.pictures import Unreadable

MAX_SHAPES = 20_000
_CHUNK = 2**16


def check_shapes(text: bytes) -> None:
    """Raises Unreadable as soon as there are too many, counting each copy that a `use` makes."""
    too_many = Unreadable(f"has more than {MAX_SHAPES:,} shapes, too many to draw quickly")
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start"])
    elements: list[ElementTree.Element] = []
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(text[start : start + _CHUNK])
            elements += [event[-1] for event in parser.read_events()]  # type: ignore[misc]
            if len(elements) > MAX_SHAPES:
                raise too_many
    except (ElementTree.ParseError, ValueError, LookupError):
        # Qt may still make something of it, so go by the number of tags.
        if text.count(b"<") > MAX_SHAPES:
            raise too_many from None

    named = {f"#{element.get('id')}": element for element in elements if element.get("id")}
    drawn = elements[:1]
    for element in drawn:  # which grows as it goes
        drawn += element
        if element.tag.rpartition("}")[2] == "use":
            links = [link for key, link in element.items() if key.endswith("href")]
            drawn += [named[link] for link in links if link in named]
        if len(drawn) > MAX_SHAPES:
            raise too_many
