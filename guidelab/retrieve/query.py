"""What is typed into a search engine for a task."""

import re

from ..knowledge.applications import app_names, mentioned
from ..knowledge.relevance import key_terms, without_courtesies

_MOST_WORDS = 12
# A task's own values find no tutorial, and are often private: addresses, paths, files and quoted text.
_VALUES = re.compile(
    r"""\S+@\S+ | \w+://\S+ | (?<!\S)(~|[a-z]:)?[/\\]\S+ | [\w-]+\.[a-z][a-z0-9]{1,3}\b
    | (?<=password\ )(is\ |to\ )?\S*[\d!#$%&*]\S* | \d{5,}
    | "[^"]*" | “[^”]*” | (?<!\w)'[^']*'(?!\w) | `[^`]*` | \([^)]*\)""",
    re.IGNORECASE | re.VERBOSE,
)
# A few quoted words are mostly a setting's label, unless they are what something is to be called.
_LABEL = re.compile(r"""(\w+:? +)?["“'](?P<label>[A-Za-z]+( [A-Za-z]+){1,3})["”'](?!\w)""")
_GIVES_A_VALUE = re.compile(
    r"(as|is|be|named?|called|titled?|user|password|type|write|says?|text)\b", re.IGNORECASE
)
_LOOSE_END = re.compile(r"(\s+(a|an|and|as|at|by|called|for|from|in|into|my|named|of|on|the|to|with))+$")


def queries_for(task: str, app: str = "") -> list[str]:
    """A "How to" phrase that names the application, and a variant without filler words."""
    sentences = re.split(r"(?<=[.?!])\s+", _VALUES.sub(" ", _LABEL.sub(_unquoted, task)).strip())
    # The request is the sentence that asks politely or, failing that, the first.
    asking = [each for each in sentences if without_courtesies(each) != " ".join(each.split()).strip(" ,.?!")]
    request = next((each for each in [*asking, *sentences] if key_terms(without_courtesies(each))), "")
    words = re.sub(r"^(i|we)\s+", "", without_courtesies(request), flags=re.IGNORECASE).split()[:_MOST_WORDS]
    phrase = _LOOSE_END.sub("", " ".join(words).strip(" ,.?!"))
    if not phrase[1:2].isupper():
        phrase = phrase[:1].lower() + phrase[1:]
    names = [name for name in (app_names(app) or list(mentioned(task)))[:1] if name not in mentioned(phrase)]
    bare = [word for word in phrase.split() if key_terms(word) or mentioned(word)]
    found = [" in ".join([f"How to {phrase}".strip(), *names]), " ".join([*names, *bare])]
    return [query for query in found if query]


def _unquoted(quote: re.Match[str]) -> str:
    return quote[0] if _GIVES_A_VALUE.match(quote[0]) else f"{quote[1] or ''}{quote['label']}"
