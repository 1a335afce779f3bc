"""The English that binding knows. A word stands for a concept, which is the stem of its group's first word.

Words of two groups never stand for each other, however close their embeddings are: those of "ascending"
and "descending" are closer than those of most synonyms.
"""

from collections.abc import Sequence

import numpy as np

from ...core.text import NUMBERS, stem, stems
from ...models.embeddings import embedder

Paraphrases = dict[str, set[str]]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ACTIONS = """
    create add insert attach append new | delete remove erase discard drop trash clear strip | rename retitle
    copy duplicate clone | move drag relocate | save store | replace swap substitute | find search locate
    sort order arrange rank | open load launch reopen | type write enter jot | select pick choose highlight
    export | import | print | send mail email share | close quit exit | install | uninstall | download
    upload | merge join combine | split | group | ungroup | undo | reset restore | compress zip archive
    extract unzip unpack | cut | paste | rotate tilt | flip mirror | filter | translate | count | run execute
    freeze | unfreeze | lock protect | unlock | crop | resize scale | edit modify | sum total | average mean
"""
# Each line holds qualities that exclude each other.
_QUALITIES = """
    left | right | center centre middle | justify | top above | bottom below underneath
    first start beginning | last end final | second | third | next | previous
    row | column
    width wide wider widen narrow | height tall taller high
    horizontal | vertical
    bold | italic slant | underline | strikethrough
    uppercase capital caps | lowercase
    ascending | descending
    large larger big bigger enlarge increase | small smaller tiny shrink decrease reduce | medium normal
    dark black night | light white bright
    landscape sideways | portrait upright
    clockwise | counterclockwise anticlockwise
    header | footer
    minimum | maximum
    seconds | minute min | hour | day | week | month | year
    red | green | blue | yellow | orange | purple | gray grey
"""
_SYNONYMS = """
    color colour | folder directory | image picture photo | automatic auto automatically | scheme theme
    sheet worksheet | comment remark annotation | title heading headline | indent indentation | cursor caret
    bookmark favourite favorite | font typeface | address url link | number amount | size | name
    phone telephone
    all every each everything everywhere throughout through whole entire wherever occurrence instance
    default always
    2 double twice | 1 single | very
"""
PHRASES = {
    r"get rid of|throw (?:away|out)": "delete",
    r"look (?:up|for)": "find",
    r"add up": "sum",
    r"set up": "create",
    r"bring up": "open",
    r"by itself|on its own": "automatic",
    r"upper[ -]case|capital letters": "uppercase",
    r"lower[ -]case|small letters": "lowercase",
    r"a ?(?:to|-) ?z|alphabetical(?:ly)?": "ascending",
    r"(?:smallest|lowest|oldest) (?:first|to \w+est|at the top)": "ascending",
    r"z ?(?:to|-) ?a|(?:biggest|largest|highest|newest) (?:first|to \w+est|at the top)": "descending",
    r"instead of|rather than|in place of": "instead",
    r"so that|so(?= (?:i|we)\b)|in order to": "because",
    r"no longer|no more": "not",
    r"any ?more": "now",
    r"from now on|as well|for me|thank you|if (?:you can|possible)|make sure|go ahead": "please",
}
# Words that make no difference to what is asked.
_IDLE = _words("""
    a an the this that these those it its they them their there here i me my we us our you your one ones is
    are am be been being was were do does did done has have had having can could will would shall should
    must may might mind fix belong belongs please kindly thanks hi hello hey ok okay yes just also too now
    again back then afterwards finally so well really simply quickly exactly instead rather currently
    current already still some want wants need needs like let lets help get gets make makes made set sets
    change changes changed turn turns turned switch put give use uses using used go goes bring take keep
    keeps leave become becomes apply try how way what which who whose when whenever while where and but or
    up over own called named call show shows showing shown display displayed enable enabled activate
    tick check see appear appears say says saying read reads titled entitled labelled labeled value option
    setting settings preferences editor browser app application program viewer player
""")
PREPOSITIONS = _words("to into onto in inside within on at of for from with by as under about across per via")
ARTICLES = _words("a an the")
DETERMINERS = ARTICLES | _words("this that these those my our its their each")
NEGATIONS = _words("""
    not no never without dont cannot stop off disable disabled deactivate hide hidden untick uncheck block
    prevent
""")
# They narrow an order, in ways that only a label can take up.
LIMITS = _words("only except if unless")
# With these, a number is a change and not the value.
RELATIVE = _words("""
    increase decrease raise lower reduce enlarge shrink widen more less fewer extra bigger larger smaller
    wider narrower taller higher longer shorter
""")
# They stand for a value without giving it.
VAGUE = _words("""
    something anything whatever else other another different nothing same after before today tomorrow
    yesterday
""")
# What the application has open, whatever it is.
DOCUMENTS = stems("file document text note word page workbook line")
# What a number may count without changing its sense, and the lengths that a field converts by itself.
COUNTS = stems("column character space line point pt pixel px degree")
LENGTHS = {"cm": "cm", "centimetr": "cm", "centimet": "cm", "mm": "mm", "millimetr": "mm", "inch": "in"}
# The words that may imply each action, in a clause that names none.
IMPLIES = {
    "replace": _words("change become instead should fix into"),
    "rename": _words("change become instead should fix call called name named"),
    "move": _words("put belongs belong into"),
    "type": _words("put belongs belong say says saying"),
    "create": _words("a an another"),
}
_CLOSE = 0.62  # the cosine from which two words mean the same; set by hand, not fitted


def _groups(text: str) -> list[list[str]]:
    lines = text.strip().splitlines()
    return [[stem(word) for word in group.split()] for line in lines for group in line.split("|")]


_CONCEPTS = {word: group[0] for group in _groups(_SYNONYMS + _ACTIONS + _QUALITIES) for word in group}
_IDLE_STEMS = frozenset(map(stem, _IDLE))
ACTIONS = frozenset(group[0] for group in _groups(_ACTIONS))
_FAMILIES = [{group[0] for group in _groups(line)} for line in _QUALITIES.strip().splitlines()]
QUALITIES = frozenset().union(*_FAMILIES)
_vectors: dict[tuple[str, str], np.ndarray] = {}  # by model and text


def concept(word: str) -> str:
    """The concept of a word in lower case: "creat" for "adding"."""
    root = stem(NUMBERS.get(word, word))
    return _CONCEPTS.get(root, root)


def is_idle(word: str) -> bool:
    return word in PREPOSITIONS or word in _IDLE or (word.endswith("ing") and stem(word) in _IDLE_STEMS)


def is_listed(word: str) -> bool:
    return stem(word) in _CONCEPTS


def rivals(idea: str) -> set[str]:
    """The concepts that this one excludes."""
    return {other for family in _FAMILIES if idea in family for other in family} - {idea}


def cosines(ones: Sequence[str], others: Sequence[str]) -> np.ndarray:
    """How close in meaning each of these (a row) is to each of those. Zeros where there is no model."""
    model = embedder()[0]
    if not (model and ones and others):
        return np.zeros((len(ones), len(others)))
    if new := [text for text in dict.fromkeys([*ones, *others]) if (model.name, text) not in _vectors]:
        _vectors.update(zip([(model.name, text) for text in new], model.embed(new), strict=True))
    rows, columns = (np.array([_vectors[model.name, text] for text in texts]) for texts in (ones, others))
    return rows @ columns.T


def is_like_idle(word: str) -> bool:
    """Whether it means much the same as a word that can be no value, as adverbs and courtesies do."""
    return bool(cosines([word], sorted(_IDLE | LIMITS | VAGUE)).max() >= _CLOSE)


def paraphrases(asked: Sequence[str], known: Sequence[str]) -> Paraphrases:
    """For each asked word, the concepts of the known words that mean the same."""
    found: Paraphrases = {}
    for row, column in np.argwhere(cosines(asked, known) >= _CLOSE):
        word, other = asked[row], known[column]
        is_opposite = word.removeprefix("un") == other.removeprefix("un")
        is_exact = concept(word) in ACTIONS | QUALITIES or (is_listed(word) and is_listed(other))
        if (word + other).isalpha() and not (is_opposite or is_exact):
            found.setdefault(word, set()).add(concept(other))
    return found
