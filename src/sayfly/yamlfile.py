"""YAML that is validated on load, with errors that name the file and the line."""

import difflib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from sayfly.errors import SayflyError, excerpt
from sayfly.textfile import read_text

T = TypeVar("T")
Keys = tuple[str | int, ...]

_MAX_DEPTH = 20
_NULLS = ("~", "null", "Null", "NULL")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Section(BaseModel):
    """A mapping in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, data: Any) -> Any:
        """A choice may have capitals, and an optional list or number may be left empty."""
        if not isinstance(data, dict):
            return data
        meant = dict(data)
        for name, field in cls.model_fields.items():
            value = data.get(name)
            if isinstance(value, str) and get_origin(field.annotation) is Literal:
                meant[name] = value.lower()
            elif value == "" and not field.is_required() and field.annotation is not str:
                del meant[name]
        return meant


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    """Every scalar is a string until validated, so that `no` and `010` mean what they say.

    A key whose value is `null` or `~` has the empty string, as one with no value has.
    """
    lines: Mapping[Keys, int]

    def where(self, keys: Keys) -> str:
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return f"{self.path}, line {self.lines.get(keys, 1)}"

    def parse(self, schema: type[T]) -> T:
        return validate(schema, self.data, self.where)


def read_yaml(path: Path) -> YamlFile:
    # Text that is pasted from a web page has hard spaces, and perhaps the marks of a code block.
    text = re.sub(r"(?m)^```\w* *$", "", read_text(path).replace("\u00a0", " "))
    lines: dict[Keys, int] = {}
    try:
        _check_shape(text, path)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        has_a_tab = re.match(r" *\t", "".join(text.split("\n")[line - 1 : line]))
        problem = "indent with spaces, not tabs" if has_a_tab else error.problem
        raise SayflyError(f"{path}, line {line}: not valid YAML: {problem}.") from error
    except yaml.YAMLError as error:
        raise SayflyError(f"{path}: not valid YAML: {str(error).splitlines()[0]}.") from error
    data = {} if root is None else _plain(root, (), lines, path)
    return YamlFile(path, data or {}, lines)


def validate(schema: type[T], data: Any, where: Callable[[Keys], str]) -> T:
    try:
        return TypeAdapter(schema).validate_python(data)
    except ValidationError as error:
        # A misspelt key also makes the right one missing; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        keys = tuple(key for key in fault["loc"] if key != "[key]")
        name = ".".join(key for key in keys if isinstance(key, str))
        message = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            cause = f"unknown key {excerpt(name)}.{suggest(str(keys[-1]), _keys_of(schema))}"
        elif fault["type"] == "missing":
            cause = f"{name} is missing."
        elif fault["type"] == "value_error":
            cause = f"{name}: {message}." if name else f"{message}."
        else:
            wanted = message.replace("Input", "it")
            if fault["type"] in ("model_type", "dict_type"):
                wanted = "it should be a mapping of `key: value` lines"
            cause = f"{name or 'the content'} is {excerpt(fault['input'])}: {wanted}."
        raise SayflyError(f"{where(keys)}: {cause}") from error


def suggest(word: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(word[:100], known, n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def _keys_of(schema: Any) -> list[str]:
    fields = getattr(schema, "model_fields", {})
    inner = [field.annotation for field in fields.values()] + list(get_args(schema))
    return [*fields, *(key for child in inner for key in _keys_of(child))]


def _check_shape(text: str, path: Path) -> None:
    """Aliases and deep nesting let a small file take unbounded time or stack."""
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            cause = "nested too deeply" if depth > _MAX_DEPTH else "aliases (*) are not supported"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise SayflyError(f"{path}, line {line}: {cause}.")


def _plain(node: yaml.Node, keys: Keys, lines: dict[Keys, int], path: Path) -> Any:
    lines.setdefault(keys, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*keys, i), lines, path) for i, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    mapping = {}
    for key_node, value in node.value:
        key, line = str(key_node.value), key_node.start_mark.line + 1
        if key in mapping:
            raise SayflyError(f"{path}, line {line}: the key {excerpt(key)} appears twice.")
        lines[(*keys, key)] = line
        is_null = isinstance(value, yaml.ScalarNode) and not value.style and value.value in _NULLS
        mapping[key] = "" if is_null else _plain(value, (*keys, key), lines, path)
    return mapping
