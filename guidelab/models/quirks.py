"""What a server has said that it cannot take, learned from its refusals, and requests made to fit it.

A refusal costs nothing, so no list of models and their limits is kept.
"""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import Any, Literal

from ..core.records import Record
from .messages import Image, Message, Request
from .schemas import with_schema_in_words
from .tokens import request_tokens

_LEAST_ROOM = 1024  # tokens for the reply, for which old pictures give way
_OPTIONAL = ("top_p", "temperature", "reasoning_effort", "reasoning", "stream_options", "stream", "include")
_REFUSING = re.compile(
    r"unsupported|n[o']t (?:be )?support|deprecated|unknown|unrecognized|unexpected|not (?:permitted|allowed)"
    r"|cannot|only|must be verified",
    re.IGNORECASE,
)
_NEEDS_RESPONSES = re.compile(r"v1/responses|responses api|chatCompletion operation", re.IGNORECASE)
_CONTEXT = re.compile(
    r"(?:context (?:length|size|window)|model[ _]len(?:gth)?|n_ctx)\D{0,24}(\d{3,})|tokens > (\d+) maximum",
    re.IGNORECASE,
)
_IMAGES = re.compile(
    r"(?:at most|maximum of|up to|only(?: supports)?) (\d+|one|a single) image", re.IGNORECASE
)
_OUTPUT = re.compile(r"max_(?:completion_|output_|new_)?tokens.*?(?:at most|<=|>|equal to|\[1,) ?`?(\d{3,})")


class Quirks(Record):
    needs_responses: bool = False
    # These three start as the provider's entry in the catalog says.
    schemas: str = "json_schema"
    limit_field: str = "max_tokens"
    takes_reasoning: bool = True
    refused: tuple[tuple[str, Any], ...] = ()  # parameters, each with the value that was refused
    context: int | None = None  # tokens in and out
    count_factor: float = 1.0  # by how much its count of tokens may exceed ours
    output: int | None = None
    images: int | None = None

    def after(self, refusal: str, body: Mapping[str, Any]) -> "Quirks":
        """These quirks, updated with what the server's refusal of this request `body` says."""
        if _NEEDS_RESPONSES.search(refusal) and not self.needs_responses:
            return self.replace(needs_responses=True)
        if found := _IMAGES.search(refusal):
            return self.replace(images=int(found[1]) if found[1].isdigit() else 1)
        if found := _CONTEXT.search(refusal):
            return self.within(int(found[1] or found[2]))
        if found := _OUTPUT.search(refusal):
            return self.replace(output=int(found[1]))
        if re.search("response_format|json_schema|text.format", refusal):
            return self.replace(schemas="prompt")
        return self._without(set(re.findall(r"\w+", refusal)), body) if _REFUSING.search(refusal) else self

    def within(self, context: int) -> "Quirks":
        """These quirks with a limit on the context. If one was known, our count of tokens was too low."""
        return self.replace(context=context, count_factor=self.count_factor * (1.3 if self.context else 1))

    def _without(self, named: set[str], body: Mapping[str, Any]) -> "Quirks":
        if "reasoning_content" in named:
            return self.replace(takes_reasoning=False)
        for sent, other in permutations(("max_tokens", "max_completion_tokens")):
            if sent in named and sent in body:
                return self.replace(limit_field=other)
        name = next((name for name in _OPTIONAL if name in named and name in body), None)
        return self.replace(refused=(*self.refused, (name, body[name]))) if name else self

    def fitted(self, request: Request, image_rule: str) -> Request:
        """The request within the known limits, by less room for the reply and fewer old pictures."""
        if request.json_schema and self.schemas != "json_schema":
            any_object = {"response_format": {"type": "json_object"}} if self.schemas == "json_object" else {}
            request = with_schema_in_words(request).replace(extra=any_object | request.extra)
        wanted = min(request.max_tokens, self.output or request.max_tokens)
        while True:
            taken = round(self.count_factor * request_tokens(request, image_rule)) if self.context else 0
            room = min(wanted, self.context - taken) if self.context else wanted
            pictures = [image for message in request.messages for image in message.images]
            fits = room >= min(wanted, _LEAST_ROOM) and (self.images is None or len(pictures) <= self.images)
            oldest = next((image for image in pictures if image.optional), None)
            if fits or oldest is None:
                return request.replace(max_tokens=max(room, min(wanted, _LEAST_ROOM // 2)))
            request = request.replace(messages=[_without(message, oldest) for message in request.messages])


def _without(message: Message, image: Image) -> Message:
    parts = ["(A picture is left out here.)" if part is image else part for part in message.parts]
    return message.replace(parts=parts)


def limit_named(refusal: str) -> Literal["images", "context"] | None:
    """The limit that a refusal is about, if it is one that the server's owner can raise."""
    return "images" if _IMAGES.search(refusal) else "context" if _CONTEXT.search(refusal) else None
