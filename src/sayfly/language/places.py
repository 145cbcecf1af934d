"""The orders that name a place: "fly to the fridge", "remember this spot as the gate".

They are read by rule. What the name refers to is for whoever knows the world.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise, takewhile

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import DIRECTIONS, FLIGHT_WORDS, NEGATORS, SLOWLY, VERBS
from sayfly.language.reading.numbers import is_number
from sayfly.language.reading.tokens import Token, Tokens, word_at, word_set, words_of
from sayfly.language.reading.units import UNITS
from sayfly.language.reflex import STOP_WORDS
from sayfly.plan import Step
from sayfly.registry.slots import MAX_PLACE_CHARACTERS
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml
from sayfly.world.atlas import name_key

Places = Mapping[tuple[int, int], Step]
"""The step that each folded span of the text stands for."""

_STAND_INS = {"goto": "go home", "mark": "take a photo"}
"""Each order is folded into these words, which the rest of the reading knows as one whole order."""

_SPOT = "(?:spot|place|position|location|point|way ?point)"
_GO = (
    "go|fly|move|head|come|travel|proceed|navigate|return|get|cruise|drift|make your way"
    "|(?:take|bring|get) (?:me|us|her|it|yourself)"
)
_HOW = "back|over|on|straight|right|out|across|slowly|up|directly"
_REMEMBER = "remember|mark|save|store|record|memori[sz]e|label|tag|bookmark|set"
_HERE = (
    f"(?:this|(?:the|your|our) (?:current|present)|your)(?: {_SPOT})?|here|where you are(?: now)?"
)
_OPENINGS = {
    "goto": re.compile(f"(?:(?:{_GO})(?: (?:{_HOW}))* (?:next |close )?to|approach|visit) "),
    "mark": re.compile(
        f"(?:(?:{_REMEMBER}) (?:{_HERE}) as|(?:call|name) this {_SPOT}(?: as)?"
        f"|this {_SPOT} is called) "
    ),
}
_ENDS = word_set(", ; then before after afterwards now again indefinitely") | SLOWLY
_ARTICLES = word_set("the a an that this my our your")
_NOT_IN_A_NAME = (
    NEGATORS
    | STOP_WORDS
    | word_set(
        "if unless until till while or instead but actually sorry mean rather wait land hover via "
        "by avoiding around past me us him them twice times today tomorrow tonight later soon"
    )
)
_PICKS_FROM_A_SERIES = word_set("next previous last original other same following usual default")
_PARTS = word_set("left right front back top side middle end edge corner north south east west")
_OPEN_A_CLAUSE = word_set("that which you i we people where for with to used in on")
_ANYTHING = word_set("thing something object item one")
_MARK_VERBS = word_set("remember mark save call name")
_LEADS = word_set("i want need would like you to let's now first next so can should slowly")


def fold_places(tokens: Tokens, text: str, known: Collection[str]) -> tuple[list[Token], Places]:
    """`known` holds the keys of the world's names."""
    words, folded, steps, index = words_of(tokens), list[Token](), {}, 0
    while index < len(words):
        found = next(_orders_at(tokens, index, text, known), None)
        if found is None:
            folded.append(tokens[index])
            index += 1
            continue
        step, end = found
        span = tokens[index].start, tokens[end - 1].end
        folded += [Token(word, *span) for word in _STAND_INS[step.action].split()]
        steps[span], index = step, end
    return folded, steps


def opens_a_place_order(text: str) -> bool:
    return any(pattern.match(text.lower()) for pattern in _OPENINGS.values())


def is_a_place(step: Step, known: Collection[str]) -> bool:
    """Whether it can be nothing else, as "the ground" and "a standstill" can."""
    name = step.place or ""
    is_described = not _ANYTHING.isdisjoint(_noun_of(name.split())[-1:])
    return step.action == "mark" or name_key(name) in known or is_described


def is_taken(name: str) -> bool:
    """A place that was called "left" would change what "go to the left" does."""
    return name == "home" or all(word in DIRECTIONS or is_number(word) for word in name.split())


def place_step(clause: Clause, steps: Places) -> Step | None:
    """If the clause is one folded order and nothing else."""
    found = {steps[t.start, t.end] for t in clause.tokens if (t.start, t.end) in steps}
    rest = [t.text for t in clause.tokens if (t.start, t.end) not in steps]
    is_reported = "i" in rest and "you" not in rest  # "I need to go to the shop."
    if len(found) != 1 or clause.negated or is_reported or not (_LEADS | _ENDS).issuperset(rest):
        return None
    step = found.pop()
    return replace(step, slowly=step.slowly or clause.has(SLOWLY))


def _orders_at(
    tokens: Tokens, index: int, text: str, known: Collection[str]
) -> Iterator[tuple[Step, int]]:
    words = words_of(tokens)
    for action, pattern in _OPENINGS.items():
        if not (opening := pattern.match(" ".join(words[index : index + 9]))):
            continue
        start = index + len(opening[0].split())
        start += words[start] in _ARTICLES and start + 1 < len(words)
        end = next((i for i in range(start, len(words)) if _ends_a_name(words, i)), len(words))
        if start == end:
            continue
        name = " ".join(text[tokens[start].start : tokens[end - 1].end].split()).lower()
        is_known = action == "goto" and name_key(name) in known
        is_plausible = action == "mark" or bool(known) or _is_a_common_thing(name)
        if (
            is_plausible
            and len(name) <= MAX_PLACE_CHARACTERS
            and (is_known or _could_be_a_name(words[start:end], action))
        ):
            yield Step(action, place=name, slowly="slowly" in opening[0]), end


def _ends_a_name(words: list[str], index: int) -> bool:
    """'The red and white box' goes on, and 'the box and land' does not."""
    following = word_at(words, index + 1)
    starts_an_order = following in VERBS or following in _ENDS or following in _MARK_VERBS
    return words[index] in _ENDS or (words[index] == "and" and starts_an_order)


def _could_be_a_name(words: list[str], action: str) -> bool:
    has_an_amount = any(is_number(a) and b in UNITS for a, b in pairwise(words))
    if has_an_amount or not _NOT_IN_A_NAME.isdisjoint(words):
        return False
    if action == "mark":
        return True
    noun = _noun_of(words)
    return not (
        FLIGHT_WORDS.issuperset(words)
        or all(map(is_number, words))
        or any(
            (a in _PARTS and b == "of") or (a == "and" and b in _ARTICLES)
            for a, b in pairwise(noun)
        )
        or not DIRECTIONS.keys().isdisjoint([*noun[1:], *words[-1:]])
        or words[0] in _PICKS_FROM_A_SERIES
        or any({word, word.removesuffix("s")} & _intangibles() for word in noun)
    )


@cache
def _intangibles() -> frozenset[str]:
    return word_set(" ".join(read_yaml(config_dir() / "intangibles.yaml").parse(list[str])))


def _is_a_common_thing(place: str) -> bool:
    """With no world to ask, "the shed" may be a place to fly to, and "the gist" is not."""
    noun = _noun_of(re.findall(r"[\w']+", place))
    return bool(noun) and not {noun[-1], noun[-1].removesuffix("s")}.isdisjoint(common_things())


def _noun_of(words: list[str]) -> list[str]:
    """In a description, "the thing that plays music", only the first noun says what is meant."""
    return list(takewhile(lambda word: word not in _OPEN_A_CLAUSE, words))


@cache
def common_things() -> frozenset[str]:
    sections = read_yaml(config_dir() / "knowledge/vocabulary.yaml").parse(dict[str, list[str]])
    nouns = (
        name.split()[-1] for name in (*sections["things"], *sections["kinds"], *sections["places"])
    )
    return _ANYTHING.union(nouns, ("place", "spot", "waypoint"))
