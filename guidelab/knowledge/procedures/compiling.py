"""From a guide to its procedures, one for each thing that it teaches.

The stages are cut into runs, each a complete piece of work. The title's topics and the narrator's words name
the runs. The parts of a guide cannot serve for this: they often end before the work is committed.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count, takewhile

from ...core.narration import Cue
from ...core.text import STOP_WORDS, one_line, plain, similarity, stems, words
from ..alignment import sentences
from ..guide import Guide
from ..speech_acts import goal as spoken_goal
from .conventions import GOES_ON, PREPARES, is_aside, shape_of
from .records import Drag, Invoke, Pick, Procedure, Set, Slot, Stage
from .stages import StageDraft, drafts_of

Run = list[StageDraft]
_NAMING = stems("rename name save create replace find new add")
_REMOVING = stems("delete remove clear reset discard")
_UNNAMING = STOP_WORDS - {"no", "not", "as", "all", "only"}  # left out of names
_NAME_WORDS = 4
_MOST_REQUIRED = 2  # a longer form has fields that may stay empty


def compile_guide(guide: Guide, outline: bool = False) -> list[Procedure]:
    """The pictures are read once, for the labels of fields and for the other controls, and then cached.

    An `outline` is for listing only. It comes much sooner, without anchors, options and the other controls.
    """
    topics, narration = _topics(guide.task or guide.title), sentences(guide.narration)
    runs = _joined(_runs(guide, drafts_of(guide, outline)), topics)
    owners = {topic: _owner(topic, runs, is_whole_title=len(topics) == 1) for topic in topics}
    procedures: dict[str, Procedure] = {}
    for number, run in enumerate(runs):
        own = [topic for topic in topics if owners[topic] is run]
        said = _said(guide, narration, run, is_first=not number)
        procedure = _procedure(_way_in(runs[:number], run), run, own, said)
        if procedure.goal:
            name = _unique(procedure.name, procedures)
            procedures[name] = procedure.replace(name=name, guide=guide.title)
    return list(procedures.values())


def _topics(title: str) -> list[str]:
    """The things that a title promises, without the application's name and the words of a headline."""
    title = re.sub(r"^.*(?::\s|__)|\s[|–—-]\s.*$|[(\[].*?[)\]]", "", title)
    title = re.sub(r"[_-]+", " ", title) if " " not in title else title  # a file's name
    title = re.sub(r" (in|with|on|using|for)( the)?( [A-Z]\S*)+\W*$|^(?i:how (to|do i|i)) ", "", title)
    title = re.sub(r"(^|, )(\w+) and ", r"\1\2\tand\t", title)  # "Find and replace" is one thing
    return [one_line(topic).strip(",") for topic in re.split(r",? and |, | & ", title) if stems(topic)]


def _works(draft: StageDraft) -> bool:
    return draft.stage.purpose in ("do", "commit") and draft.label not in PREPARES


def _runs(guide: Guide, drafts: Sequence[StageDraft]) -> list[Run]:
    """Cut where work is complete and nothing is open, and where a person or the video's author has."""
    written = {part.first for part in guide.parts} if "parts" in guide.written or guide.chapters else set()
    runs: list[Run] = [[]]
    for draft in drafts:
        run, stage = runs[-1], draft.stage
        is_begun = any(each.stage.purpose in ("do", "commit") for each in run)
        is_cut = stage.step in written and stage.before.layer != "menu" and any(map(_works, run))
        if is_cut or (is_begun and _is_complete(run[-1], draft)):
            runs.append([])
        runs[-1].append(draft)
    saves = (["ctrl+s"], ["file", "save"])  # every guide can do that
    return [run for run in runs if any(map(_works, run)) and [draft.label for draft in run] not in saves]


def _is_complete(last: StageDraft, then: StageDraft) -> bool:
    stage, following = last.stage, then.stage
    if following.before.layer != "window" or following.purpose in ("commit", "close"):
        return False
    if then.label == "ctrl+s" or (last.label, then.label) == ("select all", "file"):
        return True
    if stage.purpose == "lead" or last.label in (*PREPARES, *GOES_ON):
        return False
    if is_aside(then.said) and then.kind != "flag":
        return True
    if stage.before.layer == "window" and isinstance(following.op, Set):
        return False
    if stage.before.layer == "window" and isinstance(stage.op, Set):  # a page of settings, or a form
        removes = stems(then.label) & _REMOVING
        return bool(removes) or following.after.layer == "menu" or isinstance(following.op, Pick)
    return True


def _labels(run: Run) -> frozenset[str]:
    """The stems of its labels and of its dialogs' titles."""
    return stems(" ".join(f"{draft.stage.locator.label} {draft.stage.after.title}" for draft in run))


def _owner(topic: str, runs: Sequence[Run], is_whole_title: bool) -> Run | None:
    """The run that a topic of the title is about: by its labels, or else by what is said over it."""

    def fit(run: Run) -> tuple[int, int]:
        return len(stems(topic) & _labels(run)), len(stems(topic) & stems(" ".join(d.said for d in run)))

    main = [run for run in runs if not is_aside(run[0].said)] or runs
    best = max(main, key=fit, default=[])
    if not is_whole_title and not _labels(best) and 2 * fit(best)[1] <= len(stems(topic)):
        return None  # typing into a document, and one word in common
    return best if any(fit(best)) or (is_whole_title and len(main) == 1) else None


def _joined(runs: list[Run], topics: Sequence[str]) -> list[Run]:
    """Where the title promises one thing, all that comes before it is a part of it, asides apart."""
    main = [run for run in runs if not is_aside(run[0].said)]
    if len(topics) != 1 or len(main) < 2 or any(spoken_goal(run[0].said) for run in main[1:]):
        return runs
    is_silent = not any(draft.said for run in runs for draft in run)

    def is_related(run: Run) -> bool:
        """With no word spoken, a clip shows one thing, which ends with its last confirmation."""
        commits = any(draft.stage.purpose == "commit" for draft in run)
        return bool(stems(topics[0]) & _labels(run)) or (is_silent and commits)

    pieces = main[: max((at + 1 for at, run in enumerate(main) if is_related(run)), default=len(main))]
    return [[draft for run in pieces for draft in run], *(run for run in runs if run not in pieces)]


def _way_in(earlier: Sequence[Run], run: Run) -> Run:
    """The stages of earlier runs that reach this one's page, or select what it acts on."""
    first = run[0].stage
    for before in reversed(earlier):
        if first.before.layer == "dialog":
            return [draft for draft in before if draft.stage.purpose == "lead"]
        way = list(takewhile(lambda draft: not _works(draft), before))
        selects = [d for d in way[:1] if isinstance(d.stage.op, Pick) and d.stage.after.layer == "window"]
        selects += [draft for draft in way if draft.label == "ctrl+a"]
        if selects and is_aside(run[0].said) and not isinstance(first.op, Pick):
            return selects
        if way and way[-1].stage.before.layer == way[-1].stage.after.layer == "window":
            is_page = all(isinstance(draft.stage.op, Invoke) for draft in way)
            return way if is_page and first.after.layer != "menu" else []
    return []


def _said(guide: Guide, narration: Sequence[Cue], run: Run, is_first: bool) -> list[str]:
    """The sentences over a run and just before it; for the first run, the opening words too."""
    first, last = run[0].stage.step or 0, run[-1].stage.step or 0
    since = 0.0 if is_first else guide.steps[first - 1].end
    until = next((step.time for step in guide.steps[last + 1 :]), float("inf"))
    later = {step.narration for step in guide.steps[last + 1 :]}
    spoken = [cue.text for cue in narration if since <= cue.start < until and cue.text not in later]
    return list(dict.fromkeys(filter(None, [*spoken, *(draft.said for draft in run)])))


def _procedure(way_in: Run, run: Run, topics: Sequence[str], said: Sequence[str]) -> Procedure:
    command = _command(run)
    aims = [re.sub(r" in (the )?[A-Z].*", "", aim) for aim in map(spoken_goal, said) if aim]
    dialogs = [draft.stage.after.title for draft in run if draft.stage.purpose == "lead"]
    aliases = list(dict.fromkeys(filter(None, [*topics, *aims, command, *dialogs])))
    if not aliases or [draft.stage.locator.role for draft in run] == ["document"]:
        aliases.append(_generic_goal(run))
    goal = " and ".join(topics) or aliases[0]
    buttons = [draft.stage.locator.label for draft in run if draft.stage.purpose == "commit"]
    subject = stems(" ".join([*topics, *buttons] if len(topics) == 1 else buttons))
    slots, stages = _named(_with_others(_with_defaults([*way_in, *run], subject)))
    of_slots = {draft.said for draft in run if draft.kind in ("flag", "choice")}
    return Procedure(
        name=_slug(topics[0] if topics else command or goal) or "steps",
        goal=goal[:1].upper() + goal[1:],
        slots=slots,
        stages=stages,
        aliases=aliases,
        about=" ".join(line for line in said if not is_aside(line) and line not in of_slots),
    )


def _generic_goal(run: Run) -> str:
    """A goal for steps that neither a label nor a word names. Empty where they are likely to be noise."""
    filled = [draft for draft in run if draft.slots]
    if any(draft.stage.locator.role == "document" for draft in filled):
        return "replace text" if any(isinstance(draft.stage.op, Pick) for draft in filled) else "type text"
    if any(isinstance(draft.stage.op, Drag) for draft in filled):
        return "move an item"
    return next((f"set {draft.slots[0].label}" for draft in filled if draft.slots[0].label), "")


def _command(run: Run) -> str:
    """The label of what a run is about: a menu's entry, or else a button or a setting."""
    named = [d for d in run if d.stage.locator.label and d.stage.after.layer != "menu"]
    named = [d for d in named if d.kind != "item" and (d.slots or not d.stage.slot)]  # not the video's values
    entries = [d for d in named if d.stage.before.layer == "menu" and d.label not in PREPARES]
    openers = [d for d in named if (d.stage.before.layer, d.stage.after.layer) == ("window", "dialog")]
    controls = [d for d in named if d.kind not in ("text", "file") and d.label not in ("ok", *GOES_ON)]
    controls = [draft for draft in controls if draft.stage.purpose != "close"]
    best = next((draft for draft in named if draft in entries + openers), next(iter(controls), None))
    if best is None:
        return ""
    is_choice = isinstance(best.stage.op, Pick) and best.slots
    return (best.slots[0].label if is_choice else best.stage.locator.label).strip(" .…:")


def _with_defaults(drafts: Run, subject: frozenset[str]) -> Run:
    """Which slots need a value, and which take the video's. `subject` has the stems of the goal."""
    work = [draft for draft in drafts if draft.stage.purpose == "do" and not is_aside(draft.said)]
    typed = [draft for draft in work if isinstance(draft.stage.op, Set) and draft.kind in ("text", "file")]
    if not subject & _NAMING:  # a dialog may offer a text of its own, which will then do
        typed = [d for d in typed if not (d.stage.locator.shows and d.stage.before.layer == "dialog")]
    required = typed if len(typed) <= _MOST_REQUIRED else typed[:1]
    labels = [draft.label for draft in drafts]

    def item(draft: StageDraft, slot: Slot) -> Slot:
        if re.fullmatch(r"[^\W\d]+ ?1", slot.example) and stems(slot.example.rstrip("1")) & subject:
            return slot.replace(required=False, default=slot.example)  # such as Sheet1
        enters_folder = getattr(draft.stage.op, "action", "") == "double_click" and "creat" in subject
        return slot.replace(required=False) if enters_folder else slot

    def setting(draft: StageDraft, slot: Slot) -> Slot:
        """A box or option is set unasked only if the goal needs it."""
        text = slot.label if slot.kind == "flag" else slot.example
        is_part = draft in work and (subject & stems(text) or labels.count(plain(text)) > 1)
        is_all = work in ([draft], []) and (slot.kind == "flag" or draft.stage.before.layer == "menu")
        return slot.replace(default=slot.example) if is_part or is_all else slot

    def entry(draft: StageDraft, slot: Slot) -> Slot:
        """The video's own text is never typed unasked."""
        return slot.replace(required=draft in required)

    rules = {"item": item, "flag": setting, "choice": setting}
    return [replace(d, slots=[rules.get(slot.kind, entry)(d, slot) for slot in d.slots]) for d in drafts]


def _with_others(drafts: Run) -> Run:
    """Each control that the video only shows is set on its page, before anything there is committed."""
    known = [text for d in drafts for slot in d.slots for text in (slot.label, *slot.options) if text]
    result: Run = []
    for draft in drafts:
        new = []
        for other in draft.others:
            text = other.slots[0].label or other.slots[0].options[0]
            if all(similarity(text, name) < 0.85 for name in known):
                known.append(text)
                new.append(other)
        # What has the focus when a page opens is typed into first.
        result += [draft, *new] if draft.stage.purpose == "do" else [*new, draft]
    return result


def _named(drafts: Run) -> tuple[list[Slot], list[Stage]]:
    """Slots are named by their labels. A value that the video uses twice is one slot."""
    slots: list[Slot] = []
    names: dict[str, str] = {}  # by the name that a slot had in its draft
    for slot in sorted((slot for draft in drafts for slot in draft.slots), key=lambda slot: not slot.taught):
        is_word = slot.kind in ("text", "file", "item") and len(slot.example) > 1
        if same := [other for other in slots if is_word and plain(other.example) == plain(slot.example)]:
            names[slot.name] = same[0].name
            continue
        unlabelled = {"text": shape_of(slot.example), "choice": "option"}.get(slot.kind, slot.kind)
        name = _slug(slot.label) if sum(map(str.isalpha, slot.label)) > 1 else unlabelled
        names[slot.name] = _unique(name, names.values())
        slots.append(slot.replace(name=names[slot.name]))

    def renamed(stage: Stage) -> Stage:
        onto = {"onto_slot": names[stage.op.onto_slot]} if isinstance(stage.op, Drag) else {}
        return stage.replace(op=stage.op.replace(slot=names[stage.slot], **onto))

    return slots, [renamed(draft.stage) if draft.stage.slot else draft.stage for draft in drafts]


def _slug(text: str) -> str:
    kept = [word for word in words(text) if word not in _UNNAMING]
    return "-".join((kept or words(text))[:_NAME_WORDS])


def _unique(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    return next(each for each in chain([name], (f"{name}-{n}" for n in count(2))) if each not in used)
