"""What geometry is measured on, and trained on."""

import re
from dataclasses import dataclass, field

NEGATION, CLAUSE, SEMANTONEG = "negation", "clause", "semantoneg"

_NEGATOR = re.compile(r"\b(?:not|no|never|nobody|nothing|none|cannot)\b|n['\u2019]t\b", re.I)


@dataclass(frozen=True)
class Choice:
    """A test that `sentence` lies nearer to `near` than to each of `far`."""

    task: str
    sentence: str
    near: str
    far: tuple[str, ...]

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.sentence, self.near, *self.far)


@dataclass(frozen=True)
class Analogy:
    """A test that `a` is to `b` as `c` is to `d`, in words or in sentences."""

    section: str
    a: str
    b: str
    c: str
    d: str

    @property
    def texts(self) -> tuple[str, str, str, str]:
        return (self.a, self.b, self.c, self.d)


@dataclass(frozen=True)
class Rating:
    """Two sentences, and how closely related they were judged to be."""

    first: str
    second: str
    relatedness: float


@dataclass
class Items:
    """All the choices, analogies and ratings on which a space is measured or trained."""

    choices: list[Choice] = field(default_factory=list)
    word_analogies: list[Analogy] = field(default_factory=list)
    sentence_analogies: list[Analogy] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(map(len, vars(self).values()))


def is_negated(sentence: str) -> bool:
    return bool(_NEGATOR.search(sentence))
