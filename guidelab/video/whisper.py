"""Whisper on CTranslate2: from half a minute of sound to its words, and to their English."""

import codecs
import json
import os
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from ..core.narration import Word
from .captions import UNSPACED
from .speech_audio import RATE
from .whisper_model import model_folder

_HOP, _SPAN, _FRAMES = 160, 400, 3000  # samples between two frames and in one; frames in a window
_TICK = 0.02  # seconds: the step of Whisper's clock
_LEFT_OVER = 3  # seconds; where Whisper stops sooner than this before the end, it is asked for the rest
_ARABIC_SCRIPT = ("ar", "fa", "ps", "sd", "ur")
# Tokens spell their bytes in printable letters.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {256 + place: byte for place, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}


class Whisper:
    """One is made for each video, whose language it keeps."""

    def __init__(self, language: str = "") -> None:
        self.language = language
        self._model, self._tokens = _loaded(model_folder())
        self._ids = {token: index for index, token in enumerate(self._tokens)}
        self._end, self._zero = self._ids["<|endoftext|>"], self._ids["<|notimestamps|>"] + 1

    def hear(self, samples: np.ndarray) -> tuple[list[Word], list[Word]]:
        """The words of up to 30 s of sound at 16 kHz, and of its translation if it is not English."""
        encoded = self._encode(samples)
        self.language = self.language or self._model.detect_language(encoded)[0][0][0].strip("<|>")
        words = self._decode(samples, encoded, "transcribe")
        return words, [] if self.language == "en" else self._decode(samples, encoded, "translate")

    def _encode(self, samples: np.ndarray) -> Any:
        from ctranslate2 import StorageView

        return self._model.encode(StorageView.from_array(_log_mel(samples, self._model.n_mels)[None]))

    def _decode(self, samples: np.ndarray, encoded: Any, task: str) -> list[Word]:
        prompt = [self._ids[f"<|{name}|>"] for name in ("startoftranscript", self.language, task)]
        result = self._model.generate(
            encoded,
            [prompt],
            beam_size=1,
            suppress_tokens=self._barred(),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        ids = result.sequences_ids[0]
        text = [each for each in ids if each < self._end]
        if not text or (result.no_speech_prob > 0.6 and result.scores[0] < -1):
            return []
        path = np.array(self._model.align(encoded, prompt, [text], len(samples) // _HOP)[0].alignments)
        # Its rows pair a token with a tick. A token starts at its first row, and ends where the next starts.
        firsts = np.searchsorted(path[:, 0], np.arange(len(text) + 1)).clip(max=len(path) - 1)
        starts = path[firsts, 1] * _TICK
        words = list(_words([self._tokens[each] for each in text], starts.tolist()))
        reached = (ids[-1] - self._zero) * _TICK
        if not 1 < reached < len(samples) / RATE - _LEFT_OVER:
            return words
        rest = samples[round(reached * RATE) :]
        later = self._decode(rest, self._encode(rest), task)
        heard = [word.replace(start=min(word.start, reached), end=min(word.end, reached)) for word in words]
        return heard + [word.replace(start=word.start + reached, end=word.end + reached) for word in later]

    def _barred(self) -> list[int]:
        """Whisper's own list (-1), and Arabic letters outside their languages: it writes Hindi as Urdu."""
        leads = set() if self.language in (*_ARABIC_SCRIPT, "en") else set("ØÙÚÛ")  # their first bytes
        return [-1, *(index for index, token in enumerate(self._tokens) if leads and leads & set(token))]


@cache
def _loaded(folder: Path) -> tuple[Any, list[str]]:
    from ctranslate2.models import Whisper

    threads = int(os.environ.get("OMP_NUM_THREADS") or min(4, os.cpu_count() or 1))
    model = Whisper(str(folder), compute_type="int8", intra_threads=threads)
    return model, json.loads((folder / "vocabulary.json").read_bytes())


def _words(tokens: list[str], times: list[float]) -> Iterator[Word]:
    """A word starts at a space, or with each token in a script that has none. A letter may take several."""
    decoder = codecs.getincrementaldecoder("utf-8")("ignore")
    texts = [decoder.decode(token.translate(_BYTES).encode("latin-1")) for token in tokens]
    opens = [text[:1].isspace() or bool(text[:1].isalpha() and UNSPACED.match(text)) for text in texts]
    numbers = np.cumsum(opens)
    for _, group in groupby(range(len(texts)), numbers.__getitem__):
        places = list(group)
        first, last = places[0], places[-1]
        if text := "".join(texts[first : last + 1]).strip():
            # Punctuation takes up the pause after a word.
            stop = last if last > first and not any(map(str.isalnum, texts[last])) else last + 1
            yield Word(start=times[first], end=times[stop], text=text)


def _log_mel(samples: np.ndarray, bands: int) -> np.ndarray:
    """Whisper's input: the power in mel bands, on a scale that spans 80 decibels."""
    padded = np.pad(np.pad(samples, (0, _FRAMES * _HOP - len(samples))), _SPAN // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][:_FRAMES]
    power = np.abs(np.fft.rfft(frames * np.hanning(_SPAN + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_mel_filters(bands) @ power.T, 1e-10))
    return np.ascontiguousarray(np.maximum(levels, levels.max() - 8) / 4 + 1, np.float32)


def _mel_filters(bands: int) -> np.ndarray:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_SPAN, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, [0, 2 / np.ptp(each), 0]) for each in corners])
