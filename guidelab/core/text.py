"""Comparing texts: words, stems, stop words and similarity. Stems and stop words are English."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer
from rapidfuzz import fuzz

_STOP_WORDS = """
    a about after all also am an and any are as at be been before but by can could d did do does each for from
    get has have here how i if in into is it its just like ll m make me my need no not now of on one only or
    other our out re s should so some such t than that the their them then there these they this those to up
    use using ve want was way we were what when where which while who will with would you your
"""
# They tell no topic from another. Some do change an order ("not", "only", "all"): see `words` for those.
STOP_WORDS = frozenset(_STOP_WORDS.split())
# Common small words of other languages that are written in Latin letters.
_FOREIGN = """
    al aur avec bir cara che como con dan dans das de del della dem den der des di du een ein
    eine einen el em en es est et het hoe il im ist ka kaise kare ke ki ko la las le les los mein mit na oder
    para por pour que se sur uma un una und une untuk von wie yang zu
"""
_FOREIGN_WORDS = frozenset(_FOREIGN.split())
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: str(number) for number, word in enumerate(_COUNTING.split())}
# Letters and digits, with the vowel signs of Indic scripts, which are not letters to `\w`.
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0966-\u0dff])+")
_UNSPACED = re.compile(r"[぀-鿿]{2,}")


def words(text: str) -> list[str]:
    """All words in their order, in lower case and without punctuation."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def plain(text: str) -> str:
    """A label without case, punctuation and spacing, so that `Save As…` equals `save as...`."""
    return " ".join(words(text)) or unicodedata.normalize("NFKC", text).casefold().strip()


def squeezed(text: str) -> str:
    """`plain` without any spaces, which OCR adds and drops at will."""
    return plain(text).replace(" ", "")


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The Snowball stem of a word in lower case: "wrap" for "wrapping"."""
    return snowballstemmer.stemmer("english").stemWord(word)  # a stemmer has state, so threads share none


def stems(text: str, stop_words: frozenset[str] = STOP_WORDS) -> frozenset[str]:
    """The stems of the words that carry meaning. Scripts without spaces count in pairs of letters."""
    spaced = _UNSPACED.sub(lambda run: f" {' '.join(map(str.__add__, run[0], run[0][1:]))} ", text)
    return frozenset(stem(word) for word in words(spaced) if word not in stop_words)


def is_foreign(text: str) -> bool:
    """Whether a title or a passage is in another language than English, by its script or its small words."""
    letters = [letter for letter in text if letter.isalpha()]
    if sum(letter > "ɏ" for letter in letters) > 0.2 * len(letters):  # past the Latin alphabets
        return True
    said = words(text)
    signs = sum(word in _FOREIGN_WORDS or not word.isascii() for word in said)
    return signs > max(1, sum(word in STOP_WORDS and len(word) > 2 for word in said) + len(said) / 10)


def similarity(one: str, other: str) -> float:
    """How alike two labels are spelled, from 0 to 1, ignoring case and punctuation."""
    return fuzz.ratio(plain(one), plain(other)) / 100


def has_phrase(text: str, phrase: str) -> bool:
    """Whether a phrase stands in a text as whole words, both taken plainly."""
    return f" {plain(phrase)} " in f" {plain(text)} "


def one_line(text: str) -> str:
    """So that text from a screen or a model can never pass for a heading or an item of a list."""
    return " ".join(text.split())
