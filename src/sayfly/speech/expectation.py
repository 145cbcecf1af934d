"""What people are expected to say to a drone, as sentences for a recogniser to lean toward."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from sayfly.language.phrases import load_phrases
from sayfly.language.reading.numbers import read_number
from sayfly.speech.recogniser import SPOKEN_STOPS
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml

_PLAIN_ORDERS = 14_000
_FORBIDDEN = 2000
_NEGATIONS = ("don't", "don't", "do not")
_OWN_WEIGHT, _STOP_WEIGHT = 40, 200
_TEENS = {f"{stem}ty": f"{stem}teen" for stem in ("thir", "fif", "six", "seven", "nine")}
_TEENS |= {"forty": "fourteen", "eighty": "eighteen"}
_TENS = {teen: ten for ten, teen in _TEENS.items()}
_TWINS = re.compile(rf"\b({'|'.join([*_TEENS, *_TENS])})\b(?! five)")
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
    examples = [phrase.text for phrase in load_phrases(phrases)]
    weight = max(1, min(_OWN_WEIGHT, _PLAIN_ORDERS // 4 // max(1, len(own))))
    # A "don't" that is missed is a wrong motion, so it is expected before any order.
    forbidden = map(" ".join, zip(cycle(_NEGATIONS), plain_orders(_FORBIDDEN, 1, "order")))
    return [
        *examples,
        *(_twin(text) if i % 4 < 2 else text for i, text in enumerate(plain_orders(_PLAIN_ORDERS))),
        *forbidden,
        *(word for word in sorted(SPOKEN_STOPS) for _ in range(_STOP_WEIGHT)),
        *(text for text in own for _ in range(weight)),
    ]


def _twin(text: str) -> str:
    """'Fifteen' for 'fifty' and the reverse, so that only the sound decides between them."""
    return _TWINS.sub(lambda m: _TEENS[m[0]] if m[0] in _TEENS else _TENS[m[0]], text)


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
