"""The example phrases, which define every action."""

import gzip
import hashlib
import json
import logging
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import groupby
from pathlib import Path

from sayfly import __version__
from sayfly.errors import SayflyError, excerpt
from sayfly.language.labels import CONDITIONS, FIRST_LABELS, LABELS, LOOPS, NO_ORDERS
from sayfly.language.markup import read_utterances, utterance_files
from sayfly.language.reading.sentence import read_phrase
from sayfly.language.reading.tokens import words_of
from sayfly.language.reserved import landing_clash
from sayfly.storage.paths import cache_dir, config_dir
from sayfly.storage.textfile import read_text, write_atomically
from sayfly.storage.yamlfile import read_yaml, suggest

_log = logging.getLogger(__name__)

MAX_PHRASE_CHARACTERS = 200
_FROM_UTTERANCES = 150
"""So many stand for each label that the phrase files lack."""


@dataclass(frozen=True)
class Phrase:
    """An example sentence, with the action or other label that it stands for."""

    label: str
    text: str
    words: tuple[str, ...]
    """As the encoder sees them."""

    @classmethod
    def of(cls, label: str, text: str) -> "Phrase":
        return cls(label, text, tuple(words_of(read_phrase(text))))

    @property
    def masked(self) -> str:
        return " ".join(self.words)


def load_phrases(extra: str = "") -> list[Phrase]:
    """The built-in phrases and those of the file or folder `extra`, grouped by label."""
    users = users_phrases(extra)
    name = f"phrases/{_sources_digest(users)}.json.gz"
    for folder in (config_dir() / "precomputed", cache_dir()):
        with suppress(OSError, EOFError, ValueError, TypeError, zlib.error):
            rows = json.loads(gzip.decompress((folder / name).read_bytes()))
            return [Phrase(label, text, tuple(words)) for label, text, words in rows]
    phrases = compile_phrases(users)
    listing = json.dumps([(p.label, p.text, p.words) for p in phrases]).encode()
    write_atomically(cache_dir() / name, gzip.compress(listing, mtime=0))
    return phrases


def compile_phrases(users: Sequence[Phrase] = ()) -> list[Phrase]:
    """What `load_phrases` gives, read afresh from the files, which takes seconds."""
    written = [*built_in_phrases(), *_of_utterances(), *users]
    phrases = list({(p.label, p.words): p for p in reversed(written) if p.words}.values())[::-1]
    phrases.sort(key=lambda phrase: LABELS.index(phrase.label))
    return phrases


def _sources_digest(users: Sequence[Phrase]) -> str:
    rules = sorted(Path(__file__).with_name("reading").glob("*.py"))
    english = sorted(config_dir().glob("english/*"))
    digest = hashlib.sha256(json.dumps([__version__, [*map(astuple, users)]]).encode())
    for path in (*_all_files(""), *utterance_files(), *rules, *english):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:20]


def listed_labels(phrases: Sequence[Phrase]) -> dict[tuple[str, ...], str]:
    """A plain order that is listed word for word, under one label only, has that label."""
    counts = Counter(phrase.words for phrase in phrases)
    plain = {*FIRST_LABELS, "resume"}.difference(NO_ORDERS)
    return {p.words: p.label for p in phrases if p.label in plain and counts[p.words] == 1}


def built_in_phrases() -> list[Phrase]:
    return [Phrase.of(*pair) for file in _all_files("") for pair in read_labelled(file, LABELS)]


def users_phrases(extra: str) -> list[Phrase]:
    files = _files(Path(extra).expanduser()) if extra else []
    return [Phrase.of(*pair) for file in files for pair in read_usable(file, LABELS)]


def _of_utterances() -> list[Phrase]:
    """A loop or a condition is never said alone, so its examples are parts of utterances."""
    pairs = [
        (part.label, part.text)
        for parts in read_utterances()
        for part in parts
        if part.label in LABELS and part.label not in FIRST_LABELS and len(part.text) <= 80
        and (len(parts) == 1 or part.label in (*LOOPS, *CONDITIONS))
        and not any(role in ("no", "odd") for role, _ in part.runs)
    ]  # fmt: skip
    pairs.sort(key=lambda pair: (pair[0], hashlib.sha256(pair[1].encode()).digest()))
    groups = groupby(pairs, key=lambda pair: pair[0])
    return [Phrase.of(*pair) for _, group in groups for pair in list(group)[:_FROM_UTTERANCES]]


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


def phrase_digest(extra: str = "") -> str:
    """Of the phrases as they are written, to tell whether an adapter was trained on them."""
    written = sorted(pair for file in _all_files(extra) for pair in read_labelled(file, LABELS))
    utterances = [read_text(path) for path in utterance_files()]
    return hashlib.sha256(json.dumps([written, utterances]).encode()).hexdigest()[:20]


def _all_files(extra: str) -> list[Path]:
    return _files(config_dir() / "phrases") + (_files(Path(extra).expanduser()) if extra else [])


def _files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    files = sorted(path for path in source.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise SayflyError(f"The phrase folder {source} holds no .yaml file.")
    return [path for path in files if not path.name.startswith(".")]
