"""A JSON schema as a grammar with fixed spacing.

GenAI's own reading of a schema allows any white space, with which a weak model fills its whole reply.
"""

import json
import re
from typing import Any

_LETTER = r'letter ::= [^"\\\x00-\x1f] | "\\" ["\\nt]'
_OF_A_PATTERN = re.compile(r"(\[[^\]]+\]|\{[\d,]+\}|[()|*+?])|\\?(.)")  # an operator, or a letter
_LISTED = 200  # integers of a range this small are listed one by one


def grammar_of(schema: dict[str, Any]) -> str:
    """The schema in EBNF, with every property, in order. Only ranges from 0 to N are enforced."""
    named = [f"def_{_name(name)} ::= {_rule(each)}" for name, each in schema.get("$defs", {}).items()]
    return "\n".join([f"root ::= {_rule(schema)}", *named, _LETTER])


def _rule(schema: dict[str, Any]) -> str:
    kind = schema.get("type")
    if "$ref" in schema:
        return f"def_{_name(schema['$ref'].rpartition('/')[2])}"
    if "enum" in schema or "const" in schema:
        return _either([_text(json.dumps(value)) for value in schema.get("enum") or [schema["const"]]])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return _either([_rule(each) for each in choices])
    if isinstance(kind, list):
        return _either([_rule({**schema, "type": each}) for each in kind])
    if kind == "object":
        fields = [
            f"{_text(json.dumps(k) + ': ')} {_rule(v)}" for k, v in schema.get("properties", {}).items()
        ]
        return '"{" ' + ' ", " '.join(fields) + ' "}"'
    if kind == "array":
        return f'"[" {_items(schema)} "]"'
    if kind in ("integer", "number"):
        return _number(schema)
    letters = f"letter{{{schema.get('minLength', 0)},{schema.get('maxLength', '')}}}"
    if "pattern" in schema:
        letters = _pattern(schema["pattern"]) or letters
    return {"boolean": '("true" | "false")', "null": '"null"'}.get(str(kind), rf'"\"" {letters} "\""')


def _items(schema: dict[str, Any]) -> str:
    if "prefixItems" in schema:
        return ' ", " '.join(map(_rule, schema["prefixItems"]))
    item, least = _rule(schema.get("items", {})), schema.get("minItems", 0)
    most = max(0, schema["maxItems"] - 1) if "maxItems" in schema else ""
    return f'({item} (", " {item}){{{max(0, least - 1)},{most}}}){"" if least else "?"}'


def _number(schema: dict[str, Any]) -> str:
    low, high = schema.get("minimum", -1e9), schema.get("maximum", 1e9)
    if schema["type"] == "integer" and high - low <= _LISTED:
        return _either([f'"{value}"' for value in range(int(low), int(high) + 1)])
    if schema["type"] == "integer" and low == 0:
        return _up_to(str(int(high)))
    fraction = ' ("." [0-9]{1,4})?' if schema["type"] == "number" else ""
    if (low, high) == (0, 1):
        return f'("1" | "0"{fraction})'
    sign, digits = '"-"? ' if low < 0 else "", len(str(int(max(high, -low))))
    return f'({sign}("0" | [1-9] [0-9]{{0,{digits - 1}}}){fraction})'


def _up_to(high: str) -> str:
    """The integers from 0: those with fewer digits, those below `high` at some digit, and itself."""
    choices = ['"0"', f"[1-9] [0-9]{{0,{len(high) - 2}}}", _text(high)]
    for place, digit in enumerate(map(int, high)):
        if digit > (least := int(place == 0)):
            choices.append(
                f"{_text(high[:place])} [{least}-{digit - 1}]" + " [0-9]" * (len(high) - place - 1)
            )
    return _either(choices)


def _pattern(pattern: str) -> str:
    """A pattern of letters, classes, groups and repeats; any other gives an empty string."""
    if re.search(r'\\\w|\(\?|\[\^|"|(?<!\\)\.', pattern):
        return ""
    pieces = _OF_A_PATTERN.findall(pattern.removeprefix("^").removesuffix("$"))
    return f"({' '.join(operator or _text(letter) for operator, letter in pieces)})"


def _either(choices: list[str]) -> str:
    return f"({' | '.join(choices)})"


def _text(text: str) -> str:
    return json.dumps(text)


def _name(name: str) -> str:
    return "".join(letter if letter.isalnum() else "_" for letter in name)
