"""How commands word what models take."""

from typing import TYPE_CHECKING

from .output import say, say_json

if TYPE_CHECKING:  # learning by pixels imports no model code
    from ..models.messages import Usage


def spent(usage: "Usage") -> str:
    """Empty if no model was called."""
    calls = f"{usage.calls:,} call{'' if usage.calls == 1 else 's'}"
    counts = {"from the cache": usage.replayed, "failed": usage.failed}
    calls += "".join(f" ({count:,} {words})" for words, count in counts.items() if count)
    price = f"${usage.cost:.4f}" + (f" (${usage.dollars:.4f} spent now)" if usage.replayed_dollars else "")
    tokens = f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"
    return f"{calls}, {tokens}, {price}" if usage.calls else ""


def say_estimate(usage: "Usage", json: bool) -> None:
    if json:
        say_json(usage.summary())
    else:
        say(f"About {spent(usage)}" if usage.calls else "No model is called, so it costs nothing.")
