"""A guide as it may leave this machine."""

from ..core.records import masked
from ..core.secrets import MASK, mask, names_secret
from ..knowledge.guide import BOOKKEEPING, Guide, Step


def shareable(guide: Guide) -> Guide:
    """With its secrets masked, and without the pictures that may show one.

    Learning covers the secrets that it finds. This is for guides that are older, or that were edited since.
    """
    known = [
        step.text
        for earlier, step in zip([None, *guide.steps], guide.steps, strict=False)
        if step.text and step.text != MASK and _is_secret_field(step, earlier)
    ]
    fields = masked(guide.model_dump(exclude={"activity", *BOOKKEEPING}), known)
    is_exposed = False
    for step, stored in zip(guide.steps, fields["steps"], strict=True):
        shown = (step.text or "", step.target, *step.near, *step.appeared)
        is_exposed = is_exposed or any(mask(text, known) != text for text in shown)
        # Masking must not touch the names of files, which look like keys.
        stored |= {name: "" if is_exposed else getattr(step, name) for name in ("before", "after", "crop")}
    return Guide.model_validate({**fields, "folder": guide.folder, "revisions": guide.revisions})


def _is_secret_field(typing: Step, earlier: Step | None) -> bool:
    clicked = earlier.target if earlier and earlier.action == "click" else ""
    return typing.secret or names_secret(typing.target or clicked)
