"""What all pages share: one HTML file each, with no script and nothing to fetch."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from twentyone.app.numbers import signed
from twentyone.app.settings.saved_rules import saved_rules_note
from twentyone.app.tables import spec_of
from twentyone.pages.plots import ladder_axis
from twentyone.rules.view import Rules

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, rules: Rules, **values: object) -> str:
    spec = spec_of(rules)
    header = {"house_rules": spec.in_force(rules), "saved_rules": saved_rules_note(rules)}
    return _templates().get_template(template).render(spec=spec, **header, **values)


def save_page(path: Path, page: str) -> None:
    """Raises OSError."""
    # A file's name can hold bytes that are no text, and names are shown in pages.
    path.write_text(page, encoding="utf-8", errors="replace")


@cache
def _templates() -> "Environment":
    import jinja2  # a seam: most runs write no page

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("twentyone.pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["minus"] = _minus
    templates.filters["signed"] = lambda value, places: _minus(signed(value, places))
    templates.filters["plain"] = lambda value, places: _minus(signed(value, places).lstrip("+"))
    templates.filters["thousands"] = "{:,.0f}".format
    templates.filters["ladder_axis"] = ladder_axis
    return templates


def _minus(figures: str) -> str:
    """A true minus sign is as wide as a plus, so that columns line up."""
    return figures.replace("-", "−")
