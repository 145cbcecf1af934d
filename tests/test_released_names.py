"""Every public name of release 53371dd still works. Mend the code, and never the fixture."""

import inspect
import pkgutil
from pathlib import Path

import pytest

import sayfly
from sayfly import knowledge
from sayfly.settings import load_settings
from tests.support.surface import SECTIONS, blocks, listed

FOLDER = Path(__file__).parent / "fixtures/53371dd"
RELEASED = blocks(FOLDER / "surface.md")
LABELS = ["kettle", "bicycle", "pillow"]
KINDS = [("oak", "tree"), ("rose", "flower"), ("trout", "fish")]


def lost(section, present):
    return [
        *(name for name in RELEASED[section] if name not in present),
        *(
            f"{name}: {word}"
            for name, words in RELEASED[section].items()
            for word in words
            if word not in present.get(name, ())
        ),
    ]


@pytest.mark.parametrize("section", ["Commands", "Launching", "Interfaces", "Settings"])
def test_the_code_has_every_released_name(section):
    assert RELEASED[section]
    assert lost(section, SECTIONS[section]()) == []


@pytest.mark.parametrize("section", ["JSON", "ROS names"])
def test_the_page_has_every_released_name(section):
    """The tests that run commands and nodes hold these parts of the page to the code."""
    assert RELEASED[section]
    assert lost(section, listed(section)) == []


@pytest.mark.parametrize(("name", "arguments"), RELEASED["Python"].items())
def test_a_python_name_keeps_its_arguments_in_order_and_needs_no_more(name, arguments):
    thing = pkgutil.resolve_name(name)
    if arguments == ["constant"]:
        assert thing
        return
    present = [p for p in inspect.signature(thing).parameters.values() if p.name != "self"]
    assert [p.name for p in present[: len(arguments)]] == arguments
    assert [p.name for p in present[len(arguments) :] if p.default is p.empty] == []


def test_the_interpreter_is_called_as_it_was(data_folder):
    settings = load_settings(None, {"fence.radius_m": 7}, "alpha", "sim")
    assert settings.fence.radius_m == 7
    result = sayfly.Interpreter(settings).interpret("go up 2 m then go to the bench", ["bench"])
    assert (result.status, result.steps) == (
        "accepted",
        [{"action": "up", "distance_m": 2}, {"action": "goto", "place": "bench"}],
    )


def test_the_knowledge_queries_are_called_as_they_were():
    space = knowledge.open_space(knowledge.DEFAULT_MODEL, load_settings().encoder)
    description, kinds = "it boils water for tea", ["bird", "tool", "fruit"]
    answers = [
        knowledge.identify(description, LABELS, None, top=1, method="sayfly"),
        knowledge.Identifier(LABELS, None, method="sayfly", space=space).identify(description, 1),
        knowledge.relate("sparrow", "is-a", kinds, top=1, method="sayfly"),
        knowledge.Relator(KINDS, kinds, method="sayfly", space=space).relate("sparrow", 1),
    ]
    found = [[match.label for match in answer.matches] for answer in answers]
    assert found == [["kettle"], ["kettle"], ["bird"], ["bird"]]
    chooser = knowledge.Chooser(space, [["bike", "bicycle"]])
    assert chooser.choose("the bike", LABELS).name == "bicycle"
    assert {"is-a", "found-in", "used-for"} <= set(knowledge.RELATIONS)


def test_the_knowledge_types_are_made_as_they_were():
    answer = knowledge.Answer("it boils water", (knowledge.Match("kettle", 0.5),), True)
    assert (answer.query, answer.matches[0].score, answer.good_match) == (
        "it boils water",
        0.5,
        True,
    )
    assert knowledge.Choice(None, ("cup", "mug")).candidates == ("cup", "mug")
    assert knowledge.Space(load_settings().encoder).encode(["kettle"]).shape == (1, 384)


def test_the_knowledge_readers_are_called_as_they_were(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("source,target\na young dog,puppy\n")
    assert knowledge.read_labels(str(path)) == ["puppy"]
    assert knowledge.read_descriptions(str(path)) == [("a young dog", "puppy")]
    assert knowledge.read_relation(str(path)) == [("a young dog", "puppy")]
