"""What people are expected to say to a drone, as sentences for a recogniser to lean toward."""

import random
import re
from collections.abc import Iterator, Sequence

from sayfly.language.labels import SEVERAL
from sayfly.language.phrases import load_phrases
from sayfly.language.reading.numbers import read_number
from sayfly.paths import config_dir
from sayfly.yamlfile import read_yaml

_PLAIN_ORDERS = 14_000
_OWN_WEIGHT = 40
_SLOT = re.compile(r"\{(\w+)\}")


def plain_orders(count: int, seed: int = 0, start: str = "utterance") -> Iterator[str]:
    """Drawn from `config/spoken.yaml`."""
    lists = read_yaml(config_dir() / "spoken.yaml").parse(dict[str, list[str]])
    chance = random.Random(seed)

    def fill(name: str) -> str:
        return _SLOT.sub(lambda slot: fill(slot[1]), chance.choice(lists[name]))

    return (fill(start) for _ in range(count))


def expected_sentences(phrases: str = "", own: Sequence[str] = ()) -> list[str]:
    """A sentence appears as often as it is expected. `own` are the user's phrases and names."""
    examples = [phrase.text for phrase in load_phrases(phrases) if phrase.label != SEVERAL]
    weight = max(1, min(_OWN_WEIGHT, _PLAIN_ORDERS // 4 // max(1, len(own))))
    return [*examples, *plain_orders(_PLAIN_ORDERS), *(text for text in own for _ in range(weight))]


def in_figures(text: str) -> str:
    """'up 25 feet' for 'up twenty five feet', as a recogniser may write either."""
    words, written, index = text.split(), [], 0
    while index < len(words):
        number = read_number(words, index)
        if number and words[index] not in ("a", "half"):
            written.append(f"{number.value:g}")
            index = number.end
        else:
            written.append(words[index])
            index += 1
    return " ".join(written)
