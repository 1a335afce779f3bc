"""A phone task in Chinese or English, taken apart: its app, its dictated texts, and what it intends."""

import re
from dataclasses import dataclass

from ...core.phone import apps

# A dictated text stands in the gist as one private character, so that no word in it is read as an order.
_FIRST_MARK = 0xE000
MARK = "[\ue000-\ue0ff]"

_QUOTED = (
    r'“([^”]+)”|"([^"]+)"|[「《『]([^」》』]+)[」》』]|‘([^’]+)’'
    r"|(?<![a-z])'((?:[^']|'(?=[a-z]))+)'(?![a-z])"
)
_SEND = "发布|发表|发送|提交|确认|保存|(?<![a-z])(?:post|send|submit|publish)(?![a-z])"
_HOLD_BACK = (
    r"[，,;\s]{0,8}(?:但是?|but |and )?(?:先?不要?|先?别|无需|不用|don['’]t |do not |without )"
    rf"(?:{_SEND}|posting|sending|submitting)(?: it)?"
)
_AFTER_COLON = (
    rf"(?:评论|评价|留言|弹幕|内容|输入|写|comment|review|saying|type)[^:：]{{0,30}}[:：]\s*(?!\s|{MARK})(.+?)"
    rf"(?=(?:[，,]?\s*(?:并且?|然后|and |then )(?:{_SEND})(?: it)?[。.]?|{_HOLD_BACK}[。.]?)?$)"
)
_WRITING = r"评价|评论|留言|好评|差评|点评|弹幕|\b(comment|review|reply)"
_OPENS = r"(?:打开|启动|进入|\b(?:open|launch|start) (?:the )?)"
_BEFORE_APP = rf"(?:{_OPENS}|[在去到用上]|使用|\b(?:in|on|with|using|use|go to) (?:the )?)"
_AFTER_APP = r"(?:\s?app\b|应用|软件)?(?:[里上中]面?)?"
_COURTESY = (
    r"^(?:[\s，,、]|请你?|麻烦你?|帮我|帮忙|给我(?!买)|我想要?|我要|然后|并且?"
    r"|(?:please|can you|could you|i want to|and|then|to)\b)+"
)


@dataclass(frozen=True)
class PhoneTask:
    instruction: str
    app: str  # its name on the phone; empty if no known app is named
    gist: str  # the rest, without courtesies, and with a mark for each quoted text
    quoted: tuple[str, ...]
    submits: bool  # it asks for what is written to be sent

    @classmethod
    def of(cls, instruction: str) -> "PhoneTask":
        quoted: list[str] = []

        def marked(match: re.Match[str]) -> str:
            quoted.append(match[match.lastindex or 0])
            return chr(_FIRST_MARK + len(quoted) - 1)

        gist = re.sub(_QUOTED, marked, re.sub(MARK, "", instruction.strip()), count=100, flags=re.I)
        task = cls(instruction, "", "", tuple(quoted), False)
        if said := re.search(_AFTER_COLON, gist, re.I | re.S):
            quoted.append(task.spelled(said[1]))
            gist = gist[: said.start(1)] + chr(_FIRST_MARK + len(quoted) - 1) + gist[said.end(1) :]
        gist, held_back = re.subn(_HOLD_BACK, "", gist, flags=re.I)
        app, gist = _without_app(re.sub(_COURTESY, "", gist, flags=re.I))
        gist = re.sub(_COURTESY, "", " ".join(gist.split()), flags=re.I)
        gist = re.sub(r"(?:,? please)?[\s。.!！?？，,]{0,20}$", "", gist, flags=re.I)
        submits = not held_back and bool(re.search(_SEND, gist, re.I))
        return cls(instruction, app, gist, tuple(quoted), submits)

    def spelled(self, words: str) -> str:
        """A part of the gist, with its quoted texts in place."""
        return re.sub(MARK, lambda mark: self.quoted[ord(mark[0]) - _FIRST_MARK], words)

    @property
    def writes(self) -> bool:
        """Whether it is about a comment or a review."""
        return bool(re.search(_WRITING, self.gist, re.I))

    @property
    def dictated(self) -> str:
        """The words of the comment or review, if they are given."""
        lead = r"(?:评价|评论|留言|点评|弹幕|内容[是为]?|写上?|输入|comment|saying|with|[:：])[\s:：]*"
        said = re.findall(f"{lead}({MARK})", self.gist, re.I) if self.writes else []
        return self.spelled(said[-1]) if said else ""


def _without_app(gist: str) -> tuple[str, str]:
    """An app that is opened or worked in beats one that is only spoken of; then the longest name wins."""
    found = []
    for app in apps():
        lead = f"(^{_OPENS})" if app.everyday else f"({_BEFORE_APP})?"
        for match in re.finditer(f"{lead}({app.pattern}){_AFTER_APP}", gist, re.I):
            before = re.sub(_COURTESY, "", gist[: match.start()], flags=re.I)
            if match[1] or not before or (before.lower() == "search " and " for " in gist):
                found.append((match.start(), -len(match[2]), match.end(), app.name))
    if not found:
        return "", gist
    start, _, end, name = min(found)
    return name, gist[:start] + gist[end:].removeprefix("的" if start == 0 else "")


def number_in(word: str) -> str:
    """A count in digits, from digits or from Chinese up to 九十九."""
    digits = {letter: value for value, letter in enumerate("零一二三四五六七八九")} | {"两": 2}
    tens, ten, units = word.rpartition("十")
    if not word or not all(part in digits for part in (tens, units) if part):
        return word
    return str(10 * digits.get(tens, 1) * bool(ten) + digits.get(units, 0))
