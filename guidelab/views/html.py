"""What every view shares: the templates, the style, and the page around a report."""

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any, Literal

from markupsafe import Markup

from ..core.store import check_ours, write_atomically
from ..knowledge.folders import PAGE_SIGNATURE
from ..knowledge.guide import Step
from ..knowledge.step_text import describe
from ..models.messages import Usage


def render(template: str, /, **values: Any) -> Markup:
    """Fill `templates/NAME.html`. Values are escaped, unless they are the result of another `render`."""
    return Markup(_templates().get_template(f"{template}.html").render(values))


def styled(body: Markup) -> str:
    """HTML for a notebook. It takes its colours from the page around it, light or dark."""
    return str(render("styled", body=body))


def message(text: str, tone: Literal["muted", "note", "bad"] = "muted") -> str:
    return styled(render("message", text=text, tone=tone))


def write_page(path: Path, title: str, body: Markup, stamp: str = "") -> Path:
    """Write a page that needs no other file and no network. `stamp` stands for what it was made from."""
    check_ours(path, PAGE_SIGNATURE)
    write_atomically(path, str(render("page", title=title, body=body, stamp=stamp)))
    return path


def data_uri(content: bytes, kind: str = "") -> Markup:
    """A file as an address. Without its MIME type, it is a PNG, WebP or JPEG."""
    kind = kind or {b"\x89PNG": "image/png", b"RIFF": "image/webp"}.get(content[:4], "image/jpeg")
    return Markup(f"data:{kind};base64,{b64encode(content).decode()}")


def clock(seconds: float) -> str:
    """As a player shows it: 1:05, or 1:02:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def doubt_of(step: Step) -> str:
    """Why a step is doubtful; empty if it is not."""
    return step.doubt or (f"its confidence is {step.confidence:.2f}" if step.doubtful else "")


def price(usage: Usage) -> str:
    """What the method costs, and what was spent on it now if cached replies made that less."""
    cost, spent = f"${usage.cost:.4f}", f"${usage.dollars:.4f}"
    return cost if cost == spent else f"{cost} ({spent} spent now)"


@cache
def _templates() -> Any:
    from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader(str(__package__)),
        bytecode_cache=FileSystemBytecodeCache(),  # compiling takes longer than writing a whole report
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"clock": clock, "counted": counted, "data_uri": data_uri, "price": price}
    templates.globals |= {"describe": describe, "doubt_of": doubt_of}
    return templates
