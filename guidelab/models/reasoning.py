"""Telling a model's reasoning from its answer, wherever a server has put them."""

import re

from .messages import Reply

_NAME = r"(?:\w+:)?(?:think|thinking|thought|reasoning)(?:_never_used_\w+)?"
_OPENING = re.compile(rf"\s*(?:<{_NAME}>|◁think▷|\[THINK\])")
# A tag inside an argument is text to be typed, so arguments are matched too, and passed over.
_CLOSING = re.compile(
    r""""\w+"\s*:\s*"(?:\\.|[^"\\\n])*"(?=\s*[,}])|[(, ]\w+=(['"])(?:\\.|(?!\1)[^\\\n])*\1(?=\s*[,)])"""
    r"|<parameter\w*=\w+>(?:(?!<parameter).)*?</parameter"
    rf"|(?P<tag></{_NAME}>|◁/think▷|\[/THINK\])",
    re.DOTALL,
)


def separated(reply: Reply) -> Reply:
    """The reply with its reasoning moved out of its text, so that no call in a thought is run."""
    if reply.text.strip() or reply.tool_calls:
        thought, answer = _split(reply.text) or (
            (reply.text, "") if _OPENING.match(reply.text) else ("", reply.text)
        )
        thought = f"{reply.reasoning}\n{_bare(thought)}"
    else:  # some servers file the whole output as reasoning
        thought, answer = _split(reply.reasoning) or (reply.reasoning, "")
    return reply.replace(text=answer.strip(), reasoning=_bare(thought).strip())


def _split(text: str) -> tuple[str, str] | None:
    """At the last closing tag. The opening one is often part of the prompt, and so missing."""
    ends = [found for found in _CLOSING.finditer(text) if found["tag"]]
    return (text[: ends[-1].start()], text[ends[-1].end() :]) if ends else None


def _bare(thought: str) -> str:
    return thought[opening.end() :] if (opening := _OPENING.match(thought)) else thought
