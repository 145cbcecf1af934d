import pytest

from sayfly.dialogue.help import examples, say_help
from sayfly.language.reading.lexicon import section
from sayfly.world.description import load_world

NAMES = load_world("open").atlas().names
OFFERED = [
    *(text for texts in examples(NAMES).values() for text in texts),
    *(text.format(one="the car", other="the shed") for text in section("help", "nearest").values()),
]


@pytest.mark.parametrize("text", dict.fromkeys(OFFERED))
def test_every_example_is_understood(interpreter, text):
    result = interpreter.interpret(text, NAMES)
    assert result.status == "accepted" or result.intent or "keep flying" in text


def test_help_covers_places_jobs_and_teaching_and_can_be_asked_by_topic():
    general = say_help("what can I say?", NAMES)
    assert all(words in general for words in ("go to the table", "circle", "when I say"))
    assert "survey" in say_help("help with jobs", NAMES)
    assert "survey" not in general


def test_a_world_with_no_names_gets_no_example_that_needs_one():
    assert examples([])["jobs"][0] == "fly a 2 m square"
