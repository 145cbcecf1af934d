"""An SDF file as a tree whose elements know their file and line."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from sayfly.errors import SayflyError, excerpt
from sayfly.storage.textfile import read_text

_MAX_DEPTH = 60
_LARGEST = 1e7
_PASSED_OVER = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|<!--.*?(?:-->|\Z)|<\?xml[^>]*>", re.DOTALL)


class Tag(Element):
    """An element of an SDF file."""

    path: Path
    line: int

    @property
    def name(self) -> str:
        return self.get("name", "")

    def children(self, *tags: str) -> Iterator["Tag"]:
        return (cast(Tag, child) for child in list(self) if child.tag in tags)

    def child(self, path: str) -> "Tag | None":
        return cast("Tag | None", self.find(path))

    def word(self, path: str) -> str:
        return self.findtext(path, "").strip()

    def numbers(self, path: str, *default: float) -> list[float]:
        """As many as there are in the default, which stands for a missing or empty element."""
        tag = self.child(path)
        if tag is None or not (text := self.word(path)):
            return list(default)
        try:
            numbers = [float(word) for word in text.split()]
        except ValueError:
            numbers = [math.nan]
        if len(numbers) != len(default) or not all(abs(n) <= _LARGEST for n in numbers):
            wanted = "a number" if len(default) == 1 else f"{len(default)} numbers between spaces"
            raise tag.fault(f"<{tag.tag}> is {excerpt(text)}: it should be {wanted}, up to 1e7")
        return numbers

    def fault(self, cause: str) -> SayflyError:
        return SayflyError(f"{self.path}, line {self.line}: {cause}.")


def is_true(text: str | None) -> bool:
    return (text or "").strip().lower() in ("true", "1")


def read_document(path: Path) -> Tag:
    """The <sdf> element."""
    # Gazebo takes "--" in a comment and text before the declaration, which XML forbids.
    text = _PASSED_OVER.sub(lambda found: found[1] or "\n" * found[0].count("\n"), read_text(path))
    # Namespaces stay off, since worlds use prefixes such as "gz:" that they never declare.
    builder, parser, depth = TreeBuilder(element_factory=Tag), expat.ParserCreate(), 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        tag, depth = cast(Tag, builder.start(name, attributes)), depth + 1
        tag.path, tag.line = path, parser.CurrentLineNumber
        if depth > _MAX_DEPTH:
            raise tag.fault("nested too deeply")

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    def refuse_entity(*_: object) -> None:
        raise SayflyError(f"{path}, line {parser.CurrentLineNumber}: SDF has no XML entities.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise SayflyError(f"{path}, line {error.lineno}: not valid XML: {cause}.") from error
    return cast(Tag, builder.close())
