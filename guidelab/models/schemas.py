"""Replies in JSON: the schema that is asked for, and reading what came."""

import json
import re
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..core.records import Record, first_problem, storable
from .messages import Request, user

Form = TypeVar("Form", bound=BaseModel)
# The limit stops a small local model from going on for ever. A longer line from another is accepted.
Line = Annotated[str, Field(json_schema_extra={"maxLength": 300})]


class Answer(Record):
    """The base of what a model fills in. Fields that it adds are passed over."""

    model_config = ConfigDict(extra="ignore")


def strict_schema(form: type[BaseModel]) -> dict[str, Any]:
    """A record's schema as strict providers want it: every field required, and no others allowed."""
    return _strict(form.model_json_schema(), ("title", "default", "discriminator"))


def strict_format(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema as a request names it, without the limits on length that some providers refuse."""
    unlimited = _strict(schema, ("minLength", "maxLength", "minItems", "maxItems"))
    return {"name": "reply", "strict": True, "schema": unlimited}


def _strict(node: Any, unwanted: tuple[str, ...]) -> Any:
    if isinstance(node, list):
        return [_strict(item, unwanted) for item in node]
    if not isinstance(node, dict):
        return node
    schema: dict[str, Any] = {}
    for word, value in node.items():
        if word in ("properties", "$defs"):
            schema[word] = {name: _strict(item, unwanted) for name, item in value.items()}
        elif word not in unwanted:
            schema["anyOf" if word == "oneOf" else word] = _strict(value, unwanted)
    if "properties" in schema:
        schema |= {"required": list(schema["properties"]), "additionalProperties": False}
    return schema


def with_schema_in_words(request: Request) -> Request:
    """For a model that cannot be held to the schema: the request with the schema moved into its text."""
    schema = json.dumps(request.json_schema, separators=(",", ":"), ensure_ascii=False)
    words = f"Answer with one JSON object that fits this schema, and nothing else: {schema}"
    *earlier, last = request.messages
    ending = [last.replace(parts=(*last.parts, words))] if last.role == "user" else [last, user(words)]
    return request.replace(messages=(*earlier, *ending), json_schema=None)


def read_answer(text: str, form: type[Form]) -> Form:
    """The first object in the text that fits the form, whatever fences or prose lie around it."""
    problems, position = [], 0
    while opening := re.compile(r'\{\s*["}]').search(text, position):
        try:
            data, position = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            # What lies inside a broken object is a piece of the answer, never the answer.
            problems.append("the JSON is broken or cut off")
            break
        try:
            return form.model_validate(storable(data))
        except ValidationError as error:
            problems.append(first_problem(error))
    raise ValueError(problems[0] if problems else "it holds no JSON object")
