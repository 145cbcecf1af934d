import pytest

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.knowledge import Choice, Chooser
from sayfly.preview.previewer import Previewer
from sayfly.settings import load_settings

NAMES = ["fridge", "car", "tree", "bench", "red box", "lamp post", "door 1", "door 2", "dog"]


@pytest.fixture(scope="module")
def chooser(space):
    return Chooser(space)


@pytest.mark.parametrize(
    ("phrase", "name"),
    [
        ("The Fridge", "fridge"),
        ("the lamppost", "lamp post"),
        ("the street light", "lamp post"),
        ("the oak tree", "tree"),
        ("the vehicle", "car"),
        ("the animal", "dog"),
        ("the thing that keeps food cold", "fridge"),
        ("the box", "red box"),
        ("the thing you sit on in a park", "bench"),
        ("the red one", "red box"),
        ("the box that is red", "red box"),
        ("the second door", "door 2"),
        ("door number one", "door 1"),
    ],
)
def test_an_object_is_found_by_other_words(chooser, phrase, name):
    assert chooser.choose(phrase, NAMES) == Choice(name)


def test_a_synonym_need_not_be_listed(space):
    assert Chooser(space, synonyms=()).choose("the refrigerator", NAMES) == Choice("fridge")


@pytest.mark.parametrize(
    "phrase",
    [
        "the giraffe",
        "the bicycle",
        "the truck",
        "the blue box",
        "the blue one",
        "door 3",
        "the car keys",
        "the thing that washes clothes",
        "the animal that meows",
        "not the car",
        "the one that isn't the fridge",
        "the thing next to the car",
        "it",
        "",
    ],
)
def test_what_is_absent_is_no_good_match(chooser, phrase):
    assert chooser.choose(phrase, NAMES) == Choice()


@pytest.mark.parametrize(
    ("phrase", "names", "candidates"),
    [
        ("the door", NAMES, {"door 1", "door 2"}),
        ("the toy car", NAMES, {"car"}),
        ("the wheelchair", ["chair", "car"], {"chair"}),
        ("the vehicle", [*NAMES, "van"], {"car", "van"}),
        ("the green car", NAMES, {"car"}),
        ("the tree behind the shed", NAMES, {"tree"}),
    ],
)
def test_doubt_gives_candidates_and_no_choice(chooser, phrase, names, candidates):
    choice = chooser.choose(phrase, names)
    assert (choice.name, set(choice.candidates)) == (None, candidates)


def test_names_that_differ_after_their_noun_are_different_things(chooser):
    assert chooser.choose("the stack of tyres", ["stack of pallets", "car"]) == Choice()


def test_an_empty_world_has_nothing_and_a_vast_one_is_refused(chooser):
    assert chooser.choose("the car", []) == Choice()
    with pytest.raises(SayflyError, match="limit of 1,000"):
        chooser.choose("the car", map(str, range(1001)))


@pytest.mark.parametrize(
    ("text", "place"),
    [("fly to the couch", "sofa"), ("orbit the thing you keep tools in", "shed"),
     ("go to where the garden tools are stored", "shed")],
)  # fmt: skip
def test_the_default_world_is_flown_to_by_other_words(text, place):
    previewer = Previewer(load_settings(), start=Pose(z=2))
    assert [step.place for step in previewer.fly(text, confirm=True).finished.result.plan] == [
        place
    ]
