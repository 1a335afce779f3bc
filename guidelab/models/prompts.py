"""Prompts are Jinja templates in the `prompts` folder of the package that uses them."""

import json
import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

_TAG = re.compile(r"<(?=[A-Za-z|/｜])")


def prompt(package: str | None, name: str, /, **values: object) -> str:
    """Fill `prompts/NAME.jinja`. Text from outside goes through the `data` filter."""
    return _templates(package).get_template(f"{name}.jinja").render(values).strip()


def as_data(value: object) -> str:
    """A value as one line of JSON, which can neither end its quotes nor spell a special token."""
    return _TAG.sub(r"\\u003c", json.dumps(value, ensure_ascii=False))


@cache
def _templates(package: str) -> Environment:
    loader = PackageLoader(package, "prompts")
    templates = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    templates.filters["data"] = as_data
    return templates
