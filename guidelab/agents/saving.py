"""Whether a finished task may replace the user's document.

There are too many ways to say "do not save" to list them. So the answer is no, unless the instruction plainly
asks to save, or the run accounts for all of it and so leaves no words in which to forbid it.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from ..core.actions import Action
from ..core.errors import Stopped
from ..core.records import Record
from ..core.text import STOP_WORDS, stems, words
from ..models import messages
from ..models.chat import Model
from ..models.prompts import as_data

Reading = Literal["allows", "forbids", "doubtful"]

_VALUE = "\ue000"  # stands where the instruction gave a value
_QUOTED = re.compile(r"""["“„«「][^"“”»」]*["“”»」]|(?<!\w)['‘`].*?['’`](?!\w)""")
_SENTENCES = re.compile(r"[.!?;。！？；]+(?:\s+|$)|[\n。；]")
_CLAUSES = re.compile(r"[,:()，—–]|\s-\s|\b(?:and|then|but)\b", re.IGNORECASE)
_NEGATIONS = {"no", "not", "t", "dont", "never", "without", "nor", "neither", "nothing", "none", "cannot"}
_SPEAKER = {"i", "me", "we", "myself"}  # who may mean to do the saving
_ASKS_TO_SAVE = re.compile(
    r"(?:(?:please|finally|now|also|(?:remember|make sure|be sure) to) )*save"
    r"(?: (?:it|them|everything|changes|(?:all )?(?:the|my|your|this) \w+))?(?: (?:as|to|in))??"
    r"(?: (?:document|please|afterwards|too|when (?:you are |you re )?(?:done|finished)))*"
)
_QUESTION = """An assistant has carried out this instruction on a copy of the user's document:

{instruction}

May the edited copy now be saved over the user's document? Answer false if the instruction says in any way
that the document is not to be saved or changed, that the edit is only a trial, or that the result belongs in
another file. Otherwise answer true, even if it does not mention saving.
Reply as JSON: {{"may_overwrite": true or false}}."""


class _MayOverwrite(Record):
    may_overwrite: bool


def reading_of(
    instruction: str,
    actions: Sequence[Action],
    names: Iterable[str] = (),
    taught: Iterable[str] = (),
    is_understood: bool = False,
) -> Reading:
    """Whether an instruction allows saving, forbids it, or leaves it in doubt.

    `actions` are those that were sent, `names` the documents', and `taught` the titles of the guides.
    `is_understood` is a policy's word that it placed all of the instruction and found nothing against saving.
    """
    sentences = _sentences(instruction, actions, names)
    clauses = [clause for sentence in sentences for clause in sentence]
    on_saving = [clause for clause in clauses if any("sav" in word for word in words(clause))]
    if any(_is_negated(clause) for clause in on_saving):
        return "forbids"
    if on_saving:
        return "allows" if _asks_to_save(sentences, on_saving, is_understood) else "doubtful"
    if is_understood:
        return "allows"
    typed = [action.text or "" for action in actions if action.action == "type"]
    known = stems(" ".join([*(action.target for action in actions), *typed, *taught]))
    is_alone = len(clauses) == 1
    is_accounted_for = all(_is_accounted_for(clause, known, is_alone) for clause in clauses)
    return "allows" if is_accounted_for else "doubtful"


def model_allows(instruction: str, model: Model) -> bool:
    """Ask the run's model about an instruction in doubt. No answer is a no."""
    question = messages.user(_QUESTION.format(instruction=as_data(instruction)))
    try:
        return model.ask([question], _MayOverwrite).may_overwrite
    except (messages.ModelError, Stopped):
        return False


def _sentences(instruction: str, actions: Sequence[Action], names: Iterable[str]) -> list[list[str]]:
    """The clauses of each sentence, without the values, whose words are not meant as orders."""
    text = instruction
    for name in names:
        text = re.sub(rf"""["'“‘]?(?<![\w.-]){re.escape(name)}(?!\w)["'”’]?""", " document ", text)
    text = _QUOTED.sub(f" {_VALUE} ", text)
    for typed in (action.text.strip() for action in actions if action.action == "type" and action.text):
        text = re.sub(rf"(?<!\w){re.escape(typed)}(?!\w)", f" {_VALUE} ", text, count=1) if typed else text
    sentences = (_CLAUSES.split(sentence) for sentence in _SENTENCES.split(text))
    kept = ([clause for clause in each if words(clause) or _VALUE in clause] for each in sentences)
    return list(filter(None, kept))


def _is_negated(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(words(text))


def _asks_to_save(sentences: list[list[str]], on_saving: list[str], is_understood: bool) -> bool:
    """Whether saving is named once, as a bare order that nothing negates before it or limits after it."""
    order = on_saving[0]
    if len(on_saving) > 1 or _VALUE in order or not _ASKS_TO_SAVE.fullmatch(" ".join(words(order))):
        return False
    sentence = next(each for each in sentences if order in each)
    is_hedged = _is_negated(sentence[0]) or not _SPEAKER.isdisjoint(words(" ".join(sentence)))
    return is_understood or (order == sentences[-1][-1] and not is_hedged)


def _is_accounted_for(clause: str, known: frozenset[str], is_alone: bool) -> bool:
    """Whether a clause's words, the task's verb apart, are all among those that were clicked or typed."""
    meant = [word for word in words(clause) if word not in STOP_WORDS | {"document", "please"}]
    has_own_verb = (is_alone or _VALUE in clause) and "".join(meant[:1]).isascii()
    return not _is_negated(clause) and stems(" ".join(meant[has_own_verb:])) <= known
