"""How each family of models words its actions. A new one is a `Dialect` and a line in `DIALECTS`."""

import re

from ..plugins import class_named
from .dialect import Dialect
from .qwen import Qwen3, Qwen25
from .seed import Seed
from .tools import ToolCalling
from .ui_tars import UiTars, UiTars15

DIALECTS: dict[str, type[Dialect]] = {
    "ui-tars-1.5": UiTars15,
    "ui-tars": UiTars,
    "qwen2.5-vl": Qwen25,
    "qwen3-vl": Qwen3,
    "seed": Seed,
    "tools": ToolCalling,
}


def dialect_for(model: str, name: str = "") -> type[Dialect]:
    """The one of this name or `FILE.py:Class`, or else the first whose pattern the model's name has."""
    if name:
        return class_named(name, "dialect", DIALECTS, __name__)
    return next(each for each in DIALECTS.values() if re.search(each.models, model.lower()))
