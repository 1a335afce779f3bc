"""Reading the worker's `agent.` call, which is Python. It is parsed and never run."""

import ast
import inspect
import re
import warnings
from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ...core.records import first_problem
from ..dialects.vocabulary import Call
from .acting import AgentCalls

# The parameters of each call, by its name.
CALLS = {
    name: inspect.signature(method) for name, method in vars(AgentCalls).items() if not name.startswith("_")
}
# A fence closes at a line's start or the reply's end, so that typed text may hold one.
_FENCED = re.compile(r"```(?:\w*[ \t]*\n)?(.*?)(\n[ \t]*```|```[ \t]*(?=\n|\Z)|\Z)", re.DOTALL)


def described(name: str) -> str:
    """The call's line in the prompt."""
    _, *parameters = CALLS[name].parameters.values()
    written = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters).replace("()", "[]")
    return f"agent.{name}({written})  # {getattr(AgentCalls, name).__doc__}"


def read_call(text: str, offered: Collection[str] = CALLS) -> Call:
    """The one call in a reply's last fenced block, with its arguments checked."""
    if not (blocks := [block.strip() for block, closed in _FENCED.findall(text) if closed]):
        raise ValueError("it has no fenced block with an agent call")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of unknown escapes, as in a Windows path
            statements = ast.parse(blocks[-1]).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError("its last block is not valid Python") from None
    match statements:
        case [ast.Expr(ast.Call(ast.Attribute(ast.Name("agent"), name), arguments, keywords))]:
            if name not in offered:
                raise ValueError(f"there is no agent.{name[:40]} here")
            try:
                bound = CALLS[name].bind(None, *arguments, **{str(each.arg): each.value for each in keywords})
            except TypeError as error:
                raise ValueError(f"agent.{name}: {error}") from None
            _, *given = bound.arguments.items()
            return name, {field: _checked(node, CALLS[name].parameters[field]) for field, node in given}
    raise ValueError("its last block must hold exactly one agent call")


def _checked(node: ast.expr, parameter: inspect.Parameter) -> Any:
    try:
        return TypeAdapter(parameter.annotation).validate_python(ast.literal_eval(node))
    except ValidationError as error:
        raise ValueError(f"{parameter.name}: {first_problem(error)}") from None
    except (ValueError, TypeError, RecursionError, MemoryError, OverflowError):
        raise ValueError("arguments must be plain strings, numbers, lists or dictionaries") from None
