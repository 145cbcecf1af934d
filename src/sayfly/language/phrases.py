"""The example phrases, which define every action."""

import hashlib
import json
import logging
import random
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from sayfly import __version__
from sayfly.errors import SayflyError, excerpt
from sayfly.language.labels import LABELS, SEVERAL
from sayfly.language.reading.sentence import read_phrase
from sayfly.language.reserved import landing_clash
from sayfly.paths import cache_dir, config_dir
from sayfly.plan import ACTIONS
from sayfly.textfile import read_text, write_atomically
from sayfly.yamlfile import read_yaml, suggest

_log = logging.getLogger(__name__)

MAX_PHRASE_CHARACTERS = 200
_JOINED_EXAMPLES = 300


@dataclass(frozen=True)
class Phrase:
    label: str
    text: str
    masked: str
    """As the encoder sees it."""


def load_phrases(extra: str = "") -> list[Phrase]:
    """The built-in phrases and those of the file or folder `extra`, grouped by label."""
    files = _all_files("")
    users = [pair for file in _all_files(extra)[len(files) :] for pair in read_usable(file, LABELS)]
    reading = sorted(Path(__file__).with_name("reading").glob("*.py"))
    key = json.dumps([__version__, users, [read_text(path) for path in (*files, *reading)]])
    cached = cache_dir() / "phrases" / f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.json"
    try:
        return [Phrase(*row) for row in json.loads(cached.read_bytes())]
    except (OSError, ValueError, TypeError):
        pass
    built_in = [pair for file in files for pair in read_labelled(file, LABELS)]
    written = [Phrase(label, text, read_phrase(text).masked) for label, text in built_in + users]
    phrases = list({(p.label, p.masked): p for p in reversed(written) if p.masked}.values())[::-1]
    phrases += joined_examples(phrases, _JOINED_EXAMPLES, random.Random(0))
    phrases.sort(key=lambda phrase: LABELS.index(phrase.label))
    write_atomically(cached, json.dumps([astuple(phrase) for phrase in phrases]).encode())
    return phrases


def read_labelled(path: Path, labels: Sequence[str]) -> list[tuple[str, str]]:
    """Of a file that maps each label to a list of phrases."""
    file = read_yaml(path)
    pairs = []
    for label, texts in file.parse(dict[str, list[str]]).items():
        if label not in labels:
            hint = suggest(label, labels)
            raise SayflyError(f"{file.where((label,))}: unknown action {excerpt(label)}.{hint}")
        for index, text in enumerate(texts):
            if not 0 < len(text.strip()) <= MAX_PHRASE_CHARACTERS:
                raise SayflyError(
                    f"{file.where((label, index))}: a phrase has 1 to "
                    f"{MAX_PHRASE_CHARACTERS} characters."
                )
            pairs.append((label, text.strip()))
    return pairs


def read_usable(path: Path, labels: Sequence[str]) -> list[tuple[str, str]]:
    """Of a user's file, without the phrases that give "land" or "home" another meaning."""
    pairs = []
    for label, text in read_labelled(path, labels):
        if fault := landing_clash(text, [label]):
            _log.warning("%s: %s It is not used for %s.", path, fault, label)
        else:
            pairs.append((label, text))
    return pairs


def joined_examples(phrases: Sequence[Phrase], count: int, chance: random.Random) -> list[Phrase]:
    """Pairs of different orders, so that the encoder can tell one order from two."""
    short = [p for p in phrases if p.label in ACTIONS and len(p.masked.split()) <= 6]
    examples: list[Phrase] = []
    while len(examples) < count:
        first, second = chance.sample(short, 2)
        if first.label != second.label:
            link = chance.choice((" and ", " "))
            text = f"{first.text}{link if link.strip() else ', '}{second.text}"
            examples.append(Phrase(SEVERAL, text, f"{first.masked}{link}{second.masked}"))
    return examples


def phrase_digest(extra: str = "") -> str:
    """Of the phrases as they are written, to tell whether an adapter was trained on them."""
    written = sorted(pair for file in _all_files(extra) for pair in read_labelled(file, LABELS))
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()[:20]


def _all_files(extra: str) -> list[Path]:
    return _files(config_dir() / "phrases") + (_files(Path(extra).expanduser()) if extra else [])


def _files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    files = sorted(path for path in source.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise SayflyError(f"The phrase folder {source} holds no .yaml file.")
    return [path for path in files if not path.name.startswith(".")]
