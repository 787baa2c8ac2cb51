"""Self-contained pages. Every template extends `base.html`, which brings the one look."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.reports.terminal import safe

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, **values: object) -> str:
    """A page from `templates/`. Values are escaped; hand data to a script with the `tojson` filter."""
    return safe(_environment().get_template(template).render(values))
