"""What a narrator's sentence does: greet, name a goal or warn. The patterns are English."""

import re

_CHATTER = re.compile(
    r"""^\W*(hi|hello|hey|bye|goodbye|cheers|good\ (morning|afternoon|evening))\b
    | \bwelcome\ (back|to)\b | \bmy\ name\ is\b | \b(my|our)\ channel\b | \bthank(s|\ you)\b
    | \b(and|please|forget\ to|sure\ (to|you)|consider|do)\ subscrib | \bsubscribe\ (for|if)\b
    | (^|,\ )subscribe(\W*$|\ (to\ (me|us)|and)\b)
    | \b(hit|smash)\ (the|that)\ (like|bell|subscribe) | \bthumbs\ up\b | \b(leave|drop|give\ it)\ a\ like\b
    | \bin\ the\ (comments|description)\b | \bcomments?\ (section|below)\b | \bpatreon\b | \bsponsor
    | \bsee\ you\b | \b(that's|that\ is)\ (it|all)\b(\W*$|\ for) | \b(next|other|previous|my)\ videos?\b
    | \b(video|this|it)\ (was\ helpful|helped|helps)\b | \b(liked?|enjoy(ed)?)\ (this|the)\ (video|tutorial)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WARNING = re.compile(
    r"""\b(make\ sure|be\ sure|careful|beware|warning|caution|watch\ out|important|remember|keep\ in\ mind
    |(^|please\ |but\ )note\b|note\ that|never|avoid
    |(?<!\bi\ )(?<!\bwe\ )(don't|do\ not)(?!\ (know|think|worry))
    |otherwise|unless|must|only\ (works?|if|when)|won't|will\ not|doesn't|does\ not|isn't|can't|cannot
    |ensure|mistake|permanent(ly)?|back\ up)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TIP = re.compile(
    r"""\b(tip|trick|shortcut|quicker|faster|easier|better\ to|best\ to|recommend|you\ (can|could)\ also
    |alternatively|another\ way|by\ default|lets\ you|allows\ you|you\ (might|may|should)
    |you('ll|\ will)?\ (need|have)\ to|always
    |^((and|but|so|now),?\ )?if\ you(?=[^,]+,\ )|if\ you\ (can't|don't|forget))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_GOAL = re.compile(
    r"""(?:\bhow\ (?:to|you\ can|we\ can)|\b(?:let's|let\ us)|\b(?:i|we)(?:'ll|\ will)
    |\b(?:going|want|like|need|time|order)\ to|(?:^|,\ |\b(?:now|so|and|finally)\ )to
    |\bnext\ to(?=\ (?-i:[A-Z])))  # "next to Font size": the label of a setting says what it is about
    \ (?:(?:just|now|also|first|then|quickly|go\ ahead\ and|go\ and|want\ to|need\ to)\ )*
    (?=(?P<goal>.+?)(?:[,;:!?]|\.(?:\ |$)|\ (?:and|so|but|because|by|using|which|then|we|you|i|go|click)\b|$
    |\ (?:right|double).click))
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Verbs that work the screen or address the viewer, and so name no goal.
_NO_GOAL = re.compile(
    r"(click|press|hit|go|pick|choose|select|type|scroll|double|right|see|show you|be|do|have|get|say|start"
    r"|begin|talk|look|take a look|learn|teach|explain|share|introduce|call|like|know|try|use|come"
    r"|the|a|an|this|that|my|your)\b",
    re.IGNORECASE,
)
_VAGUE_ENDING = re.compile(r"(\s+((over|right|in|down|up) )?(here|there|now|today|first|too|as well))+$")
# Speech that breaks off or hesitates makes a poor title.
_BROKEN = re.compile(r"\b(like|what|link)\b|\b(\w+) \2\b| (the|a|an|if|that|to|into|of|for|with|before|is)$")
_HESITATION = re.compile(r"\b(uh|um|er|erm)\b,?\s*|(?<=, )you know, ", re.IGNORECASE)
_NEW_TOPIC = re.compile(
    r"\W*((and|so|ok|okay|alright)\W+)*"
    r"(now|next(?! to)|finally|lastly|also|another|second|third|while we|if you)\b",
    re.IGNORECASE,
)


def is_chatter(sentence: str) -> bool:
    """Whether it greets, thanks or asks for likes."""
    return bool(_CHATTER.search(_plain(sentence)))


def advice(sentence: str) -> int:
    """2 for a warning, 1 for a tip, else 0."""
    sentence = _plain(sentence)
    if is_chatter(sentence) or sentence.endswith("?") or len(sentence.split()) < 3:
        return 0
    return 2 if _WARNING.search(sentence) else 1 if _TIP.search(sentence) else 0


def goal(sentence: str) -> str:
    """What the narrator sets out to do, such as "keep the header visible", or nothing."""
    for match in _GOAL.finditer(_plain(sentence)):
        phrase = _VAGUE_ENDING.sub("", match["goal"].strip())
        words = phrase.lower().split()
        if 2 <= len(words) <= 12 and not _NO_GOAL.match(phrase) and words[1] not in ("this", "that"):
            return "" if is_chatter(phrase) or _BROKEN.search(phrase) else phrase
    return ""


def starts_topic(sentence: str) -> bool:
    return bool(_NEW_TOPIC.match(sentence))


def fluent(sentence: str) -> str:
    """The sentence without "uh", "um" and the like."""
    return _HESITATION.sub("", sentence).strip()


def _plain(sentence: str) -> str:
    return fluent(sentence.replace("’", "'"))
