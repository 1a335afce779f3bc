"""From steps and narration to parts and the two channels."""

from .alignment import narrated
from .channels import digest, statements
from .grounding import grounding_text
from .guide import Guide
from .parts import find_parts
from .planning import planning_text


def compose(guide: Guide) -> Guide:
    """The guide with its parts, planning and grounding worked out, apart from those that a person wrote.

    Unless a person has corrected them, steps with no narration yet are given the words spoken for them.
    """
    steps = tuple(sorted(guide.steps, key=lambda step: step.time))
    if not guide.corrected and not any(step.narration for step in steps):
        steps = narrated(steps, guide.narration)
    guide = guide.replace(steps=steps)
    if guide.corrected:  # what a model wrote about a deleted step goes with it
        present = set(map(digest, steps))
        guide = guide.replace(worded=[each for each in guide.worded if present.issuperset(each.about)])
    guide = guide.replace(parts=find_parts(guide))
    found = statements(guide)
    channels = {"planning": planning_text(guide, found), "grounding": grounding_text(found)}
    return guide.replace(**{name: text for name, text in channels.items() if name not in guide.written})
