"""Build the message that a lab's action sends, from the fields in its file."""

import re
from importlib import import_module
from typing import Any

from sayfly.errors import SayflyError, excerpt
from sayfly.registry.endpoint import Values, filled_number, filled_text
from sayfly.registry.slots import Flag

_LIST = re.compile(r"sequence<(?P<of>.+?)(?:, \d+)?>|(?P<each>.+)\[(?P<length>\d+)\]")
_INTEGER = re.compile(r"(u?)int(\d+)")


def interface(name: str) -> Any:
    """The class of `package/kind/Name`, or of the message `package/Name`."""
    package, *kind, title = name.split("/")
    try:
        return getattr(import_module(".".join([package, *(kind or ["msg"])])), title)
    except (ImportError, AttributeError) as error:
        raise SayflyError(f"the type {name} is not installed, or is not sourced") from error


def message_of(kind: Any, fields: Any, values: Values) -> Any:
    types = kind.get_fields_and_field_types()
    if not isinstance(fields, dict):
        raise SayflyError(f"give the fields of {kind.__name__}: {', '.join(types)}")
    message = kind()
    for name, given in fields.items():
        if name not in types:
            has = ", ".join(types) or "none"
            raise SayflyError(f"{kind.__name__} has no field {excerpt(name)}. It has: {has}")
        try:
            setattr(message, name, _value(types[name], given, values))
        except SayflyError as error:
            raise SayflyError(f"{name}: {error}") from error
    return message


def _value(type: str, given: Any, values: Values) -> Any:
    if many := _LIST.fullmatch(type):
        if not isinstance(given, list) or many["length"] not in (None, str(len(given))):
            raise SayflyError(f"give a list of {many['length'] or 'any number of'} values")
        return [_value(many["of"] or many["each"], each, values) for each in given]
    if "/" in type:
        return message_of(interface(type), given, values)
    if not isinstance(given, str):
        raise SayflyError("give one value")
    if "string" in type:
        return filled_text(given, values)
    if type == "boolean":
        return Flag("it").parse(filled_text(given, values))
    number = filled_number(given, values)
    return number if type in ("float", "double") else _whole(type, number)


def _whole(type: str, number: float) -> int | bytes:
    """rclpy checks no range unless it is told to, and would send the low bits."""
    unsigned, bits = found.groups() if (found := _INTEGER.fullmatch(type)) else ("u", "8")
    low = 0 if unsigned else -(2 ** (int(bits) - 1))
    if not low <= number <= low + 2 ** int(bits) - 1:
        raise SayflyError(f"{number:g} does not fit in {type}")
    return bytes([round(number)]) if type == "octet" else round(number)
