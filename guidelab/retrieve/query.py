"""What is typed into a search engine for a task: its goal and its application, and none of its values.

A query is built from the words of `vocabulary.txt`, so a name, a number or a key cannot be in it, whatever
its form. Even those words stay behind where their place in the sentence makes them a value.
"""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import takewhile

from ..core.text import one_line, stem, stems
from ..knowledge.applications import app_names, is_known, mentioned, without_names
from ..knowledge.relevance import without_courtesies

_MOST_WORDS = 9
_FEW_WORDS = 3  # a request with fewer takes words from the next sentence too
_LINKS = frozenset(("a", "an", "the", "and", "as", "by", "for", "from", "in", "into", "of", "to", "with"))
_FORMATS = re.compile(
    r"pdf|csv|tsv|docx?|xlsx?|pptx?|od[tsp]|txt|rtf|html|xml|json|markdown|epub|png|jpe?g|gif|svg|webp|mp[34]|wav"
)
_QUOTED = r"""["“„«「`][^"”“»」`]*["”“»」`]?|(?<!\w)['‘].*?(?:['’](?!\w)|$)"""
# Quoted words are a value, unless the task calls them a control.
_CONTROL = re.compile(
    rf"""(?:(?<=nable\ )|(?<=isable\ )|(?<=urn\ on\ )|(?<=urn\ off\ )|(?<=tick\ ))(?:{_QUOTED})
    |(?:{_QUOTED})(?=\ (?:feature|option|setting|button|menu|mode|tool|check\ ?box)\b)""",
    re.VERBOSE,
)
# Capitals within a sentence make a name, unless an article comes first: "Mark Page", but "a Pivot Table".
_NAME = re.compile(r"\b(?:[Aa]n?|[Tt]he)(?: [A-Z]\w+)+|(?<=[\w,] )([A-Z][a-z]+(?: [A-Z][a-z]+)*)\b")
_CLAUSE = r".*?(?=[,;]? (?:and|then) |[.;?!](?:\s|$)|$)"
_SECRET = r"(?:pass(?:word|phrase|code)|pin|user ?name|secret|token)"
# Phrases that dictate a value. Each has the value as its only group.
_VALUES = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        rf"({_QUOTED}|\(.*?\))",
        rf"(?<=\w )(?:my |the |a )?(?:new )?{_SECRET}\b(?! (?:manager|protect))(.*?)(?=[.?!]\s|$)",
        rf"(?:^|[.?!]\s+){_SECRET} (?:is|was)(.*?)(?=[.?!]\s|$)",
        rf"((?:\S+ ){{1,4}})(?:as|is|for) (?:the|my|a|its) (?:new )?(?:{_SECRET}|name|title|subject)\b",
        rf"\b(?:named|called|titled|labell?ed|say|says|saying|reads|reading|containing)\b({_CLAUSE})",
        rf"(?:^|[,.] |\b(?:and|then|to|please|you) )(?:type|write|enter|search for|look up) ({_CLAUSE})",
        rf"\b(?:name|call|title) (?:it|them|(?:the|this|my) \w+) ({_CLAUSE})",
        rf"\b(?:(?:re)?name|title|subject)\b[^.,;]*? (?:to|as|is) ({_CLAUSE})",
        rf"\bsave\b[^.,;]*? as ({_CLAUSE})",
        rf"\breplace (?:all |every |the )*(?:(?:word|text)s? )?(?=[^.,;]* (?:with|by) )({_CLAUSE})",
    )
]
_DETERMINERS = "an?|the|my|our|your|its|their|this|that|these|those|each|every|all|it|them"
_BEFORE_SETTING = ("to", "as", "into", "with", "from", "in", "is", "be")
_BEFORE_VERB = ("", "and", "then", "please", "i", "me", "you")
_SMALL = rf"(?:{_DETERMINERS}|{'|'.join([*_BEFORE_SETTING, *_BEFORE_VERB[1:]])}|by|on|at|of|for|or)"
_WORD = rf"(?!{_SMALL}(?![\w-]))[\w'-]+"
# The words between two small words, with the small word before them.
_PHRASE = re.compile(
    rf"""(?<![\w'-]) (?P<leader>{_SMALL}\ )? (?P<words>{_WORD}(?:\ {_WORD})*)
    (?=(?P<object>\ (?:{_DETERMINERS})\b)?)""",
    re.IGNORECASE | re.VERBOSE,
)
# What people give names to, the outermost first. Any word beside one is its name, but for the few below.
_THINGS = """folder subfolder directory file workbook spreadsheet sheet worksheet column layer playlist album
    account profile branch repository group tag document presentation project contact note variable user"""
_NAMEABLE = [stem(word) for word in _THINGS.split()]
_BEFORE = stems("new first last next previous current hidden")
_AFTER = stems("name path format type size width color colour order number header opacity permission chart")


def queries_for(task: str, app: str = "", written: Iterable[str] = ()) -> list[str]:
    """A "How to" phrase that names the application, and a variant without filler words.

    Queries that a model has `written` take their place, and are held to the same words.
    With no word that may go out, there is no query.
    """
    goal, names = _without_values(task), _application(task, app)
    phrases = [_allowed(without_courtesies(query), stems(task) - stems(goal)) for query in written]
    phrases = [phrase for phrase in phrases if phrase] or [_request(goal)]
    if not phrases[0]:
        return []
    bare = [word for word in phrases[-1] if word not in _LINKS]
    return [" in ".join([" ".join(["How to", *phrases[0]]), *names]), " ".join([*names, *bare])]


def _without_values(task: str) -> str:
    """The task with a blank for each letter of its values. A file format is no value."""
    spaced = re.sub(r"[^\S\n]+", " ", task.strip())  # the patterns know one kind of space
    text = _CONTROL.sub(lambda label: label[0][1:-1].lower(), spaced)
    hidden = {at for value in _VALUES for found in value.finditer(text) for at in range(*found.span(1))}
    # What follows a colon is a value, unless that only ends a heading such as "Chrome:".
    colons = (found.start() for found in re.finditer(r"[:=\n]", text) if _allowed(text[: found.start()]))
    hidden |= set(range(next(colons, len(text)), len(text)))
    if re.search(r"\b[a-z]{4}", without_names(text)):  # else it is written as a heading, all in capitals
        names = (found for found in _NAME.finditer(text) if found[1] and not _is_program(found[1]))
        hidden |= {at for found in names for at in range(*found.span())}
    for found in re.finditer(rf"(?i)\bas (?:an? )?({_FORMATS.pattern})(?=[.,]?(?:\s|$))", text):
        hidden -= set(range(found.start(1) - 1, found.end(1)))
    goal = "".join("_" if at in hidden and each.isalnum() else each for at, each in enumerate(text))
    return _PHRASE.sub(_without_names_and_settings, goal)


def _without_names_and_settings(phrase: re.Match[str]) -> str:
    """Blank a setting, which has no article ("set it to red"), and a name ("the music folder")."""
    leader, words = phrase["leader"] or "", phrase["words"].split()
    link, roots = leader.strip().lower(), [stem(word.lower()) for word in words]
    is_infinitive = link == "to" and (len(words) > 1 or phrase["object"] is not None)
    is_gerund = link in ("in", "with") and words[0].endswith("ing")
    has_verb = (link in _BEFORE_VERB or is_infinitive or is_gerund) and roots[0] in _vocabulary("Doing")
    first = 1 if has_verb else 0
    thing = next((roots.index(root, first) for root in _NAMEABLE if root in roots[first:]), None)
    for at, word in enumerate(words[first:], first):
        is_program = word[0].isupper() and _is_program(word)
        is_setting = link in _BEFORE_SETTING and not (has_verb or is_program)
        is_name = thing is not None and roots[at] not in (_AFTER if at > thing else _BEFORE)
        if (is_setting or is_name) and at != thing and not _FORMATS.fullmatch(word.lower()):
            words[at] = "_"
    return leader + " ".join(words)


def _application(task: str, app: str) -> list[str]:
    """The task's application. An unknown one is cut to two words, as a document's name may follow."""
    said = list(mentioned(re.sub(_QUOTED, " ", task)))
    for name in sorted(app_names(app), key=lambda name: name not in said) or said:
        own = name if is_known(name) else " ".join(list(takewhile(str.isalpha, name.split()))[:2])
        return [own] if own else []
    return []


def _request(goal: str) -> list[str]:
    """The words of the sentence that asks politely or, failing that, of the first."""
    sentences = re.split(r"(?<=[.?!])\s+", goal)
    sentences.sort(key=lambda each: without_courtesies(each) == one_line(each).strip(" ,.?!"))
    found: list[str] = []
    while sentences and len(set(found) - _LINKS) < _FEW_WORDS:
        found += _allowed(without_courtesies(sentences.pop(0)))
    return found


def _allowed(text: str, barred: frozenset[str] = frozenset()) -> list[str]:
    """The words that may go out, with the small words that stand right before them."""
    found: list[str] = []
    links: list[str] = []
    count, follows = 0, False
    for word in (each.strip(",.;:?!").lower() for each in without_names(text).split()):
        is_known_word = word.replace("-", "").isalpha() and stem(word) in _vocabulary()
        if word in _LINKS:
            links.append(word)
        elif (is_known_word or _FORMATS.fullmatch(word)) and stem(word) not in barred and count < _MOST_WORDS:
            found += [*links[-3:], word] if found else [word]
            links, count, follows = [], count + 1, True
        elif word in ("off", "up", "down", "out") and follows:
            found.append(word)
        elif word in ("do", "not", "on", "without") and follows:
            links.append(word)
        elif word not in ("my", "this", "that", "our", "your", "it"):
            links, follows = [], False
    return found


def _is_program(name: str) -> bool:
    return not without_names(f"in {name}") or name.capitalize() in _listed("Programs")


@cache
def _vocabulary(heading: str = "") -> frozenset[str]:
    return frozenset(stem(word.lower()) for word in _listed(heading))


@cache
def _listed(heading: str = "") -> frozenset[str]:
    """The words under a heading of the vocabulary, or all of them."""
    text = files(__package__).joinpath("vocabulary.txt").read_text(encoding="utf-8")
    sections = [each for each in text.split("\n\n") if each.startswith(f"# {heading}")]
    return frozenset(re.sub("#.*", "", "\n".join(sections)).split())
