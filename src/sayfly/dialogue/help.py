"""Examples that work in this world, for "what can I say?" and for a refusal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sayfly.dialogue.surroundings import names_in
from sayfly.errors import excerpt
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import the
from sayfly.language.reading.lexicon import reply, section
from sayfly.language.reading.sentence import read_phrase_key

_BEYOND = ("unsupported", "no_match", "sight", "condition", "landmark", "not_an_order")


def examples(names: Sequence[str]) -> dict[str, list[str]]:
    """By topic."""
    topics = section("help", "topics")
    return {topic: _filled(about["examples"], names) for topic, about in topics.items()}


def say_help(text: str, names: Sequence[str]) -> str:
    said, known = set(read_phrase_key(text)), examples(names)
    for topic, about in section("help", "topics").items():
        if said.intersection(about["words"].split()):
            return f"Try: {'; '.join(known[topic])}"
    firsts = [*known["moves"][:4], *(known[topic][0] for topic in known if topic != "moves")]
    return f"Try: {'; '.join(firsts)}. Or ask for help with: {', '.join(known)}."


def with_a_way_forward(result: Interpretation, names: Sequence[str]) -> Interpretation:
    """A refusal names what could not be done, and the nearest order that works."""
    if result.status != "refused" or result.reason not in _BEYOND:
        return result
    nearest = section("help", "nearest")
    labels = [result.reason.replace("condition", "when"), *(c.action for c in result.candidates)]
    names = [*dict.fromkeys([*names_in(result.text, names), *names])]
    offered = _filled([nearest[label] for label in labels if label in nearest], names)
    said = result.reply
    if said in (reply("unsupported"), reply("no_match")):
        said = reply(f"{result.reason}_text", text=excerpt(result.text.strip(" .!?")))
    hint = f"Try '{offered[0]}'." if offered and result.reason != "not_an_order" else reply("ask")
    return replace(result, reply=f"{said} {hint}")


def _filled(texts: Iterable[str], names: Sequence[str]) -> list[str]:
    named = dict(zip(("one", "other"), map(the, names), strict=False))
    unknown = [f"{{{key}}}" for key in ("one", "other") if key not in named]
    return [text.format(**named) for text in texts if not any(key in text for key in unknown)]
