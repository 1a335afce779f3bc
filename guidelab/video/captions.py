"""Captions as cues: WebVTT (rolling ones too), SRT, SBV, ASS, TTML, and YouTube's json3 and srv3."""

import html
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from charset_normalizer import from_bytes

from ..core.errors import GuidelabError
from ..core.narration import Cue, Word
from ..core.records import parse_json

MAX_BYTES = 30_000_000
# One for each script: in a few lines of text, the close relatives of these cannot be told from them.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "gb18030", "cp932"]

_STAMP = r"(?:\d{1,3}: ?){1,2}\d{1,2}(?:[.,:] ?\d{1,9})?"
_ARROW = r"\s*(?:[-–—]+ ?>|→)\s*"
_TIMING = re.compile(rf"(?:\d+\s+)?({_STAMP}){_ARROW}({_STAMP})(?:\s.*)?")
_BROKEN_TIMING = re.compile(rf"-?\d+:\d\S*{_ARROW}.*|\S*{_ARROW}{_STAMP}[.,]\d+")
_LONGEST_TIMING = 200  # characters; that pattern's time grows with the square of a line
_MOST_ROLLED = 10  # lines
_WORD_TIME = re.compile(rf"<({_STAMP})>")
# Only the tags of captions: in a tutorial, <Enter> and <div> are what is said.
_MARKUP = re.compile(
    r"</?(?:[ibusc]|c\.[^<>]*|(?:font|v|lang|span)(?:[ .][^<>]*)?|ruby|rt)>|\{\\[^{}]*\}", re.I
)
_NOT_SPEECH = re.compile(
    r"[\[(]\s*(?:\w+ )?(?:music|applause|laugh\w*|snorts|sighs|coughs|clears throat|silence|inaudible"
    r"|blank_audio|__)(?: \w+)?\s*[\])]|^\s*\[[^\[\]]*\]\s*$|[♪♫]+|^\s*(?:>>|- )|[\u200b\u200e\u200f\ufeff]"
    r"|\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b]",
    re.IGNORECASE,
)

_SBV_TIMING = re.compile(r"^(\d+:\d\d:\d\d\.\d+),(\d+:\d\d:\d\d\.\d+)\s*$", re.MULTILINE)
# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese, with their punctuation.
UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


class Block(NamedTuple):
    """What is on screen for a time, with its markup."""

    start: float
    end: float
    lines: list[str]


def read_captions(path: Path) -> list[Cue]:
    """The cues of a caption file. Its content, not its name, tells the format."""
    remedy = "Mend the file, or remove it to have the speech transcribed."
    if path.stat().st_size > MAX_BYTES:
        raise GuidelabError(f"The captions {path} are past the limit of {MAX_BYTES // 10**6} MB", remedy)
    try:
        readings = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=math.inf)
        # Valid UTF-8 is no accident, even if a name or an emoji looks more usual in another encoding.
        decoded = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
        if decoded is None:
            raise ValueError("it is not text")
        return parse_captions(str(decoded))
    except ValueError as error:
        raise GuidelabError(f"Cannot read the captions {path}: {error}", remedy) from None


def parse_captions(text: str) -> list[Cue]:
    """Each phrase once, in order of time. Raises ValueError for text that is not captions."""
    text = re.sub("\r\n?", "\n", text).replace("\ufeff", "").rstrip("\x00\x1a")
    if text.lstrip().startswith("{"):
        return _json3(text)
    if re.match(r"\s*<(?:\?xml|tt\b|timedtext)", text):
        return cues_of(_xml_blocks(text))
    if re.search(r"(?im)^\s*\[events\]\s*$", text):
        return cues_of(_ass_blocks(text))
    blocks = list(_blocks(_SBV_TIMING.sub(r"\1 --> \2", text)))
    if not blocks and text.strip() and not text.lstrip().startswith("WEBVTT"):
        raise ValueError("it has no line of times such as 00:00:01,000 --> 00:00:03,500")
    return cues_of(blocks)


def cues_of(blocks: Iterable[Block]) -> list[Cue]:
    ordered = sorted(blocks, key=lambda block: block.start)
    shown = [[(line, words) for line in block.lines if (words := spoken(line))] for block in ordered]
    plain = [[words for _, words in lines] for lines in shown]
    kept = [0] + [
        _kept_lines(*texts) if later.start - earlier.end < 0.5 else 0
        for (earlier, later), texts in zip(pairwise(ordered), pairwise(plain), strict=True)
    ]
    # Unless lines roll upwards somewhere, a line that comes twice was said twice.
    rolls = any(count and len(lines) > count for count, lines in zip(kept, plain, strict=False))
    timed = any(_WORD_TIME.search(line) for block in ordered for line in block.lines)
    cues = [
        _cue(block, [line for line, _ in lines[count if rolls or timed else 0 :]], timed)
        for block, lines, count in zip(ordered, shown, kept, strict=False)
    ]
    return list(dict.fromkeys(cue for cue in cues if cue.text))


def spoken(line: str) -> str:
    """A line without its markup and its notes of sounds."""
    line = _MARKUP.sub("", _WORD_TIME.sub("", re.sub(r"(?i)<br ?/?>", " ", line)))
    line = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), line)
    return " ".join(_NOT_SPEECH.sub("", unicodedata.normalize("NFC", line)).split())


def joined(words: Iterable[Word]) -> str:
    """Words as a text, with spaces only in scripts that have them."""
    text = " ".join(word.text for word in words)
    return re.sub(f"(?<={UNSPACED.pattern}) (?={UNSPACED.pattern})", "", text)


def _ass_blocks(text: str) -> Iterator[Block]:
    names = ["layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text"]
    for line in text[text.lower().index("[events]") :].splitlines():
        kind, _, rest = line.strip().partition(":")
        if kind.lower() == "format":
            names = [name.strip() for name in rest.lower().split(",")]
        elif kind.lower() == "dialogue":
            fields = dict(zip(names, map(str.strip, rest.split(",", len(names) - 1)), strict=False))
            times = [fields.get(name, "") for name in ("start", "end")]
            if not all(re.fullmatch(_STAMP, time) for time in times):
                raise ValueError(f"this line has times that make no sense: {line[:60]}")
            said = fields.get(names[-1], "")  # the text comes last, since it may hold commas
            if not re.search(r"\\p[1-9]", said):  # a drawing
                lines = re.split(r"\\[Nn]", re.sub(r"\{[^{}]*\}", "", said).replace("\\h", " "))
                yield Block(_seconds(times[0]), max(map(_seconds, times)), lines)


def _xml_blocks(text: str) -> Iterator[Block]:
    """The paragraphs of TTML, and of srv3, which times them in milliseconds."""
    try:
        root = ElementTree.fromstring(re.sub(r"<br\b[^<>]*>", " ", text.strip()).replace("</br>", ""))
    except ElementTree.ParseError as error:
        raise ValueError(f"its XML is broken ({error})") from None
    ticks = float(next((value for name, value in root.items() if name.endswith("tickRate")), 1)) or 1
    units = {"h": 3600, "m": 60, "s": 1, "ms": 0.001, "": 0.001, "t": 1 / ticks}

    def seconds(stamp: str) -> float:
        if offset := re.fullmatch(r"(\d{1,15}(?:\.\d+)?)(h|ms|m|s|t|)", stamp):
            return round(float(offset[1]) * units[offset[2]], 3)
        if not re.fullmatch(_STAMP, stamp):
            raise ValueError(f"the time {stamp[:30]} makes no sense")
        return _seconds(stamp)

    for each in root.iterfind(".//{*}p"):
        start = seconds(each.get("begin") or each.get("t") or "0")
        end = seconds(each.get("end") or "0") or start + seconds(each.get("dur") or each.get("d") or "0")
        yield Block(start, max(start, end), ["".join(each.itertext())])


def _blocks(text: str) -> Iterator[Block]:
    is_vtt = text.lstrip().startswith("WEBVTT")
    lines = [line.strip() for line in text.splitlines()]
    timings = {}
    for number, line in enumerate(lines):
        if match := _TIMING.fullmatch(line):
            timings[number] = _seconds(match[1]), _seconds(match[2])
        elif len(line) <= _LONGEST_TIMING and _BROKEN_TIMING.fullmatch(line):
            raise ValueError(f"line {number + 1} has times that make no sense: {line[:60]}")
    for number, following in pairwise([*timings, len(lines)]):
        body = "\n".join(lines[number + 1 : following]).rstrip()
        if is_vtt:
            body = re.sub(r"(?s)\n\n(?:NOTE|STYLE|REGION)\b.*", "", f"\n{body}")
        if following < len(lines) and (lines[following - 1] or not is_vtt):
            # The last line is the name or the number of the next cue.
            body = re.sub(r"\n\n.*\Z|\n\d+\Z" if is_vtt else r"(?:\A|\n)\d+\.?\Z", "", body)
        start, end = timings[number]
        yield Block(start, max(start, end), body.split("\n"))


def _seconds(stamp: str) -> float:
    numbers = re.findall(r"\d+", stamp)
    fraction = numbers.pop() if len(numbers) == 4 or re.search("[.,]", stamp) else "0"
    whole = sum(int(number) * 60**place for place, number in enumerate(reversed(numbers)))
    return round(whole + float(f"0.{fraction}"), 3)


def _kept_lines(earlier: list[str], later: list[str]) -> int:
    """How many of its last lines one block hands on to the next."""
    counts = range(min(len(earlier), len(later), _MOST_ROLLED), 0, -1)
    return next((count for count in counts if earlier[-count:] == later[:count]), 0)


def _cue(block: Block, lines: list[str], timed: bool) -> Cue:
    if not timed:
        return Cue(start=block.start, end=block.end, text=" ".join(map(spoken, lines)))
    pieces = _WORD_TIME.split(" ".join(lines))
    return _timed_cue([block.start, *map(_seconds, pieces[1::2])], pieces[::2], block.end)


def _timed_cue(starts: list[float], pieces: list[str], end: float) -> Cue:
    """A cue of pieces of text, each of which starts at a known time."""
    words: list[Word] = []
    for start, stop, piece in zip(starts, [*starts[1:], end], pieces, strict=True):
        texts = spoken(piece).split()
        pace = max(0.0, stop - start) / max(1, len(texts))
        for number, text in enumerate(texts):
            begin = start + number * pace
            # A word stays on screen through a pause, but takes only so long to say.
            length = min(pace, 0.3 + 0.06 * len(text))
            words.append(Word(start=round(begin, 3), end=round(begin + length, 3), text=text))
    if not words:
        return Cue(start=end, end=end, text="")
    return Cue(start=words[0].start, end=words[-1].end, text=joined(words), words=tuple(words))


def _json3(text: str) -> list[Cue]:
    data = parse_json(text)
    try:
        events = [event for event in data["events"] if event.get("segs")]
        events.sort(key=lambda event: event.get("tStartMs", 0))
        timed = any("tOffsetMs" in segment for event in events for segment in event["segs"])
        cues = [_event_cue(event, timed) for event in events]
    except (KeyError, TypeError, AttributeError, OverflowError, ValueError):
        raise ValueError("it is JSON, but not YouTube's json3") from None
    return [cue for cue in cues if cue.text]


def _event_cue(event: dict, timed: bool) -> Cue:
    start = event.get("tStartMs", 0) / 1000
    end = start + event.get("dDurationMs", 0) / 1000
    pieces = [segment.get("utf8", "") for segment in event["segs"]]
    if not timed:
        return Cue(start=start, end=end, text=spoken("".join(pieces)))
    return _timed_cue([start + segment.get("tOffsetMs", 0) / 1000 for segment in event["segs"]], pieces, end)
