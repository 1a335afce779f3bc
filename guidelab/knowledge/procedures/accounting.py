"""The words of an instruction that no goal, label or value of a match accounts for."""

from collections.abc import Iterable
from itertools import pairwise

from .instruction import Clause, Token, among, ideas, is_negative
from .lexicon import (
    ACTIONS,
    ARTICLES,
    COUNTS,
    DETERMINERS,
    DOCUMENTS,
    LIMITS,
    PREPOSITIONS,
    QUALITIES,
    RELATIVE,
    VAGUE,
    concept,
    is_listed,
    rivals,
)
from .matching import DELETE, Match
from .records import Slot
from .vocabulary import ALL

_SETTING_VERBS = frozenset(map(concept, ("create", "select", "type")))
_ASKS_OF_THE_PAST = ("who", "did", "was", "were", "has")  # a clause that begins so orders nothing


def leftover(match: Match) -> list[Token]:
    sure, known = _accounted(match)
    left = []
    for clause in match.clauses:
        words = [word for word in clause.words if not word.is_idle and word not in match.used]
        explained = _among(match, words, known)
        explained -= {word for word in explained if word.idea not in sure and _matters(match, clause, word)}
        # A clause of words that the narrator happens to use still asks for something that is not done.
        gives = match.used.intersection(clause.words) or _among(match, words, sure - DOCUMENTS)
        if gives or clause in match.switched or all(word.idea in (*DOCUMENTS, ALL) for word in words):
            words = [w for w in words if w not in explained and not _is_harmless(match, clause, w)]
        left += words + _negations(match, clause)
        left += [word for word in clause.words[:1] if word.key in _ASKS_OF_THE_PAST]
        # Selecting a word and typing over it does not reach the word's other occurrences.
        if any(stage.locator.role == "words" for stage in match.procedure.stages):
            left += [word for word in clause.words if word.idea == ALL and not word.is_literal]
    # A remark's words are free, but what it quotes is part of the task.
    remarked = (word for clause in match.remarks if clause.mood == "remark" for word in clause.words)
    return left + [word for word in remarked if word.kind == "quoted" and word not in match.used]


def _among(match: Match, words: list[Token], concepts: frozenset[str]) -> set[Token]:
    return among(words, concepts) | {word for word in words if match.alike.get(word.key, set()) & concepts}


def _accounted(match: Match) -> tuple[frozenset[str], frozenset[str]]:
    """The concepts of the goal and the labels, and the same with those that only the narrator uses."""

    def described(slots: Iterable[Slot]) -> frozenset[str]:
        return ideas(" ".join(f"{slot.label} {slot.about}" for slot in slots))

    vocabulary, slots = match.vocabulary, [match.procedure.slot(name) for name in match.values]
    chosen = (f"{slot.label} {match.values[slot.name] if slot.kind == 'choice' else ''}" for slot in slots)
    sure = vocabulary.labels | ideas(" ".join(chosen))
    known = vocabulary.known | sure | described(slots) | ideas("title" if concept("name") in sure else "")
    if not vocabulary.is_settings:
        return sure, known
    # The words of a control that is left alone account for nothing.
    unset = described(slot for slot in match.procedure.slots if slot.taught and slot not in slots)
    foreign = unset - described(slots) - DOCUMENTS
    return sure - foreign, (known | ideas("default")) - foreign


def _negations(match: Match, clause: Clause) -> list[Token]:
    """They must have gone into a flag, or be the goal's own, as in "stop tracking"."""
    negations = [word for word in clause.words if word.negates and word not in match.used]
    goals = [alias for alias in match.vocabulary.aliases if ideas(alias) & match.asked] or [""]
    agrees = (len(negations) % 2 == 1) in map(is_negative, goals)
    return [] if agrees or clause in match.switched else negations or [clause.words[0]]


def _matters(match: Match, clause: Clause, word: Token) -> bool:
    """That the narrator uses a word does not make it the procedure's action, object, limit or direction."""
    if word.is_name:
        return word.idea not in match.vocabulary.application
    if word.idea in DOCUMENTS:
        has_own_verb = clause.verb is not None or (clause.has_verb and not clause.words[0].is_idle)
        return has_own_verb and _is_other_object(match, clause, word)
    if word.idea in QUALITIES and not match.vocabulary.is_settings:
        return not (word is clause.words[0] and clause.has_verb)  # as "start" is in "start a new file"
    nouns = (later for earlier, later in pairwise(clause.words) if earlier.key in ARTICLES)
    if word.idea in ACTIONS and word in nouns:
        return True  # "the selection" is not the narrator's "select"
    return word is clause.verb or word.key in LIMITS | VAGUE or bool(rivals(word.idea) & _accounted(match)[0])


def _is_harmless(match: Match, clause: Clause, word: Token) -> bool:
    """A number's unit, a verb that only brings a setting's value in, or a word for what is open anyway."""
    at = clause.words.index(word)
    before, following = clause.words[:at], clause.words[at + 1 : at + 2]
    if word.key == "only":  # "only need", "only 5"
        return any(each.key in ("be", "need", "want") or each.key.isdigit() for each in following)
    if word.is_literal or word.is_name or word.key in LIMITS | VAGUE:
        return False
    if word is clause.verb:
        turns_off = clause in match.switched and word.idea == DELETE
        return turns_off or (word.idea in _SETTING_VERBS and not match.vocabulary.actions)
    if before and before[-1] in match.used and before[-1].kind == "shaped" and word.idea in COUNTS:
        return not rivals(word.idea) & match.vocabulary.labels
    is_first = all(each.is_idle and each.key not in DETERMINERS | PREPOSITIONS for each in before)
    if is_first or before[-1].key in ("should", "must", "it"):
        is_unknown = word.idea not in QUALITIES | ACTIONS or word.key in RELATIVE
        gives_value = clause not in match.switched and not match.used.isdisjoint(clause.words)
        is_verb = not word.key.endswith("s") and all(each.is_idle or each.is_literal for each in following)
        return match.vocabulary.is_settings and is_unknown and gives_value and is_verb
    determiner = next((each.key for each in reversed(before) if each.is_idle), "")
    is_at_hand = determiner in ("this", "these", "my", "our") and not is_listed(word.key)
    narrows = any(not (each.is_idle or each.is_literal) for each in following)  # "my work bookmarks"
    is_value = any(each.key == "as" for each in before[-2:-1])  # "save it as my budget"
    return is_at_hand and not (narrows or is_value) and not _is_other_object(match, clause, word)


def _is_other_object(match: Match, clause: Clause, word: Token) -> bool:
    """Whether the verb acts on this, while the goal is not named in full."""
    start = clause.words.index(clause.verb or clause.words[0]) + 1
    between = [each.key for each in clause.words[start : clause.words.index(word)]]
    is_object = bool(between) and between[0] in DETERMINERS and PREPOSITIONS.isdisjoint(between)
    return (is_object or not match.used) and not match.names_goal
