import numpy as np
import pytest

from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.knowledge import Identifier, identify

LABELS = ["fridge", "cow", "calf", "ladder", "coffee_table", "violin"]
EXAMPLES = [("a baby cat", "kitten"), ("a tool for driving nails", "hammer")]


@pytest.mark.parametrize(
    ("description", "label"),
    [
        ("the thing that keeps food cold", "fridge"),
        ("a stringed instrument played with a bow", "violin"),
        ("low furniture in front of a sofa", "coffee_table"),
        ("the cow", "cow"),
    ],
)
def test_a_description_finds_its_label(description, label):
    assert identify(description, LABELS).best == label


@pytest.mark.parametrize("description", ["the machine that washes clothes", "xqzt vvk"])
def test_the_least_bad_label_is_listed_but_is_no_good_match(description):
    answer = identify(description, LABELS, top=3)
    scores = [match.score for match in answer.matches]
    assert (len(scores), answer.good_match, answer.best) == (3, False, None)
    assert scores == sorted(scores, reverse=True)


def test_a_label_that_the_description_only_mentions_does_not_win(small):
    labels = ["bee", "hive", "car"]
    assert (
        Identifier(labels, method="cosine", space=small).identify("the home of a bee").best == "bee"
    )
    assert identify("the home of a bee", labels).best == "hive"


def test_the_papers_method_is_its_formula(small):
    space = small.for_method("paper")
    assert small.is_trained
    assert not space.is_trained
    descriptions, labels = zip(*EXAMPLES, strict=True)
    offset = (space.encode(labels) - space.encode(descriptions)).mean(axis=0)
    point = space.encode(["a young cow"])[0] + offset
    cosines = space.encode(LABELS) @ point / np.linalg.norm(point)
    answer = Identifier(LABELS, EXAMPLES, method="paper", space=small).identify("a young cow", 100)
    assert {match.label: match.score for match in answer.matches} == pytest.approx(
        dict(zip(LABELS, cosines, strict=True)), abs=2e-3
    )


def test_a_texts_vector_does_not_depend_on_the_texts_beside_it(space):
    assert space.encode(LABELS)[0] == pytest.approx(space.encode(LABELS[:1])[0], abs=1e-5)


def test_a_query_with_no_words_has_no_matches():
    assert identify(" ?! \ud800", LABELS).matches == ()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Identifier([" ", ""]), "no labels"),
        (lambda: Identifier("fridge"), "should be a list"),
        (lambda: Identifier(["fridge", 3]), "is not text"),
        (lambda: Identifier(LABELS, []), "no example pairs"),
        (lambda: Identifier(LABELS, ["ab"]), "not a pair"),
        (lambda: Identifier(LABELS, [("a baby cat", " ")]), "empty side"),
        (lambda: Identifier(LABELS, method="best"), "Unknown method"),
        (lambda: identify("cold", LABELS, top=0), "from 1 to 1000"),
        (lambda: identify("cold " * 300, LABELS), "over 1000 characters"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(SayflyError, match=cause):
        call()


def test_the_baselines_keep_the_large_stock_model_by_default(space):
    assert space.for_method("cosine")._source == ModelSource(
        "sentence-transformers/all-mpnet-base-v2"
    )


def test_a_description_that_fits_two_labels_alike_is_no_good_match():
    seats = ["stool", "chair", "bench", "couch", "sofa", "armchair", "rocking chair"]
    answer = identify("something to sit on", [*seats, "kettle"])
    assert answer.matches[0].label != "kettle"
    assert not answer.good_match
