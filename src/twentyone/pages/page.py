"""Makes and saves pages. Each is one HTML file, with no script and nothing to fetch."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from twentyone.app.numbers import signed
from twentyone.app.settings.saved_rules import saved_rules_note
from twentyone.app.system.storage import save_report
from twentyone.app.tables import spec_of
from twentyone.pages.plots import ranking_axis
from twentyone.rules.view import Rules

if TYPE_CHECKING:
    from jinja2 import Environment

SAVED_PAGE = "<!DOCTYPE html>.* · Game of 21</title>"
"""How every page of ours starts."""


def render(template: str, rules: Rules, **values: object) -> str:
    spec = spec_of(rules)
    header = {"house_rules": spec.in_force(rules), "saved_rules": saved_rules_note(rules)}
    return _templates().get_template(template).render(spec=spec, **header, **values)


def save_page(path: Path, page: str) -> None:
    """Saves a page. Raises OSError if it can't, or would replace a file that isn't ours."""
    save_report(path, page, SAVED_PAGE)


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
    templates.filters["ranking_axis"] = ranking_axis
    return templates


def _minus(figures: str) -> str:
    """Swaps hyphens for minus signs, which are as wide as a plus, so that columns line up."""
    return figures.replace("-", "−")
