"""Failures that a user can act on."""

import errno
from typing import Literal

Category = Literal["input", "model", "execution", "os", "grounding", "safety", "timeout", "policy"]


class GuidelabError(Exception):
    """A failure with its cause and, where there is one, its remedy. It prints as one line."""

    def __init__(self, message: str, recovery: str = "", category: Category = "input") -> None:
        super().__init__(message, recovery, category)
        self.message = message
        self.recovery = recovery
        self.category = category

    def __str__(self) -> str:
        return f"{self.message.rstrip('.')}. {self.recovery}".strip()


class Stopped(Exception):
    """The user asked for a run or a model's call to end. It is no failure, so nothing tries again."""


def in_words(error: OSError) -> str:
    """A failure of the system without its number, and with the remedy for a full disk."""
    cause = ": ".join(str(each) for each in (error.strerror or error, error.filename) if each)
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return f"{cause}. Make room and run it again; what was finished is kept." if is_full else cause
