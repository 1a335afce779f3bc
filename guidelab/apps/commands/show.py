"""`guidelab show`"""

from collections.abc import Iterator
from pathlib import Path

from ...knowledge.guide import Guide
from ...knowledge.procedures import Binding, Procedure, Slot, bind
from ..output import say_result


def command(guide: Path, instruction: str = "", *, json: bool = False) -> None:
    """List what a guide can do, with its named values. `guidelab run --do NAME --set NAME=VALUE` runs one.

    Args:
        guide: A guide's folder.
        instruction: Also show how this is bound, and which of its words are left over.
        json: Print the procedures, with their stages, as JSON.
    """
    procedures = Guide.load(guide).procedures
    binding = bind(instruction, procedures) if instruction.strip() else None
    blocks = [*map(_procedure, procedures), *([_binding(binding)] if binding else [])]
    text = "\n\n".join(map("\n".join, blocks)) or "The guide shows no step that changes anything."
    say_result({"procedures": procedures, "binding": binding}, text, json=json)


def _procedure(procedure: Procedure) -> Iterator[str]:
    yield f"{procedure.name}: {procedure.goal}"
    yield from (f"  {slot.name} ({slot.kind}): {_about(slot)}" for slot in procedure.slots if slot.taught)
    if others := [f"{slot.name} ({slot.kind})" for slot in procedure.slots if not slot.taught]:
        yield f"  Also on its pages: {', '.join(others)}"
    yield f"  Steps: {'; '.join(map(str, procedure.taught_stages))}"


def _about(slot: Slot) -> str:
    unset = f"default {slot.default}" if slot.default else "left as it is if not given"
    unset = "required" if slot.required else unset
    example = f"; in the video “{slot.example}”" if slot.example else ""
    return unset + example + (f"; it shows {', '.join(slot.options)}" if len(slot.options) > 1 else "")


def _binding(binding: Binding) -> Iterator[str]:
    yield f"Refused: {binding.refusal}" if binding.refusal else "Bound:"
    yield from (f"  “{call.words}” → {call}" for call in binding.calls or binding.nearest)
    if binding.leftover:
        yield f"  Left over: {', '.join(binding.leftover)}"
    yield from (f"  Nothing to do for “{clause}”" for clause in binding.ignored)
