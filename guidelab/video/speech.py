"""Speech as timed words. Whisper hears only the stretches with a voice, joined into full windows."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np

from ..core.narration import Cue, Narration, Word
from ..core.progress import progress
from .captions import joined, spoken
from .speech_audio import RATE, Span, sound, speech_spans
from .whisper import Whisper

_WINDOW = 29 * RATE  # Whisper takes 30 s at a time, and pays as much for less
_LOOP = 4  # a phrase that comes this often in a row is Whisper being stuck


def transcribe(path: str | Path, language: str = "") -> list[Cue]:
    """What is said, sentence by sentence."""
    return list(listen(Path(path), language).cues)


def listen(path: Path, language: str = "", seconds: float = math.inf) -> Narration:
    """A file's speech, with its English if it is in another language. Silence does not even load Whisper."""
    samples = sound(path, seconds)
    spans = speech_spans(samples, _WINDOW)
    if not spans:
        return Narration()
    whisper = Whisper(language)
    words: list[Word] = []
    english: list[Word] = []
    for window in progress(_windows(spans), "Transcribing"):
        speech = np.concatenate([samples[first:stop] for first, stop in window])
        heard, translated = whisper.hear(speech)
        words += _placed(without_loops(heard), window)
        english += _placed(without_loops(translated), window)
    if not (cues := _cues(words)):
        return Narration()
    return Narration(source="speech", cues=cues, language=whisper.language, english=_cues(english)).masked()


def without_loops(words: Sequence[Word]) -> list[Word]:
    """The words, with a phrase that Whisper got stuck on kept only once."""
    texts = [word.text.lower().strip(".,") for word in words]
    kept: list[Word] = []
    index = 0
    while index < len(words):
        for length in range(1, 13):
            phrase, stop = texts[index : index + length], index + length
            while texts[stop : stop + length] == phrase:
                stop += length
            # A number may well be spelled with four equal digits.
            if stop - index >= max(_LOOP * length, 2 * _LOOP):
                break
        else:
            length, stop = 1, index + 1
        kept += words[index : index + length]
        index = stop
    return kept


def _windows(spans: list[Span]) -> list[list[Span]]:
    windows: list[list[Span]] = []
    room = 0
    for first, stop in spans:
        if stop - first > room:
            windows.append([])
            room = _WINDOW
        windows[-1].append((first, stop))
        room -= stop - first
    return windows


def _placed(words: Sequence[Word], window: list[Span]) -> Iterator[Word]:
    """Words timed within a window, at their times in the video."""
    edges = np.array([0, *accumulate(stop - first for first, stop in window)]) / RATE
    reached = 0.0
    for word in words:
        start = max(word.start, reached)
        # A word that seems to straddle a cut belongs to the side that holds more of it.
        index = int((np.minimum(edges[1:], word.end) - np.maximum(edges[:-1], start)).argmax())
        start, reached = np.clip([start, max(start, word.end)], edges[index], edges[index + 1])
        shift = window[index][0] / RATE - edges[index]
        yield Word(start=round(start + shift, 2), end=round(reached + shift, 2), text=word.text)


def _cues(words: list[Word]) -> tuple[Cue, ...]:
    cues, first = [], 0
    for stop, word in enumerate(words, 1):
        if stop == len(words) or word.text.endswith(tuple(".?!。？！।")) or words[stop].start - word.end > 1:
            run = words[first:stop]
            if text := spoken(joined(run)):
                cues.append(Cue(start=run[0].start, end=word.end, text=text, words=tuple(run)))
            first = stop
    return tuple(cues)
