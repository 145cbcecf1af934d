import numpy as np
import pytest

from sayfly.errors import SayflyError
from sayfly.knowledge import RELATIONS, Relator, relate
from sayfly.knowledge.shipped import relation_examples, vocabulary

CAPITALS = {"France": "Paris", "Japan": "Tokyo", "Kenya": "Nairobi"}


@pytest.mark.parametrize(
    ("name", "relation", "answer"),
    [
        ("parakeet", "is-a", "bird"),
        ("Berlin", "is-a", "city"),
        ("kettle", "found-in", "kitchen"),
        ("stethoscope", "found-in", "hospital"),
        ("violin", "used-for", "making music"),
    ],
)
def test_a_shipped_relation_answers_a_name_that_is_not_among_its_examples(name, relation, answer):
    assert name not in dict(relation_examples(relation))
    assert relate(name, relation).best == answer


@pytest.mark.parametrize("relation", RELATIONS)
def test_nonsense_has_no_good_match(relation):
    answer = relate("zxcvbnm qwerty", relation)
    assert (len(answer.matches), answer.good_match) == (5, False)


@pytest.mark.parametrize("relation", RELATIONS)
def test_a_shipped_example_answers_from_its_own_section(relation):
    answers = {answer for _, answer in relation_examples(relation)}
    assert answers <= set(vocabulary(RELATIONS[relation].section))


def test_a_few_pairs_define_a_relation():
    more = {"Peru": "Lima", "Spain": "Madrid", "Egypt": "Cairo", "Russia": "Moscow"}
    assert relate("Italy", CAPITALS | more).best == "Rome"


def test_too_few_examples_give_an_answer_but_no_good_match():
    answer = relate("Italy", CAPITALS)
    assert (answer.matches[0].label, answer.good_match) == ("Rome", False)
    sensors = {"thermometer": "temperature", "barometer": "pressure", "scale": "weight"}
    assert not relate("hygrometer", sensors | {"clock": "time"}).good_match


def test_an_example_is_answered_as_it_was_given():
    examples = [("cat", "garage"), ("kitten", "bedroom"), ("dog", "garden")]
    assert relate("cat", examples, ["bedroom", "garage", "garden"]).best == "garage"


def test_an_echo_of_the_name_does_not_win(small):
    labels = ["rica", "costa", "country", "river"]
    assert Relator(labels=labels, method="cosine", space=small).relate("Costa Rica").best in (
        "rica",
        "costa",
    )
    assert relate("Costa Rica", labels=labels).best == "country"


def test_an_echo_wins_where_the_examples_are_echoes():
    plurals = {"cat": "cats", "road": "roads", "spoon": "spoons"}
    assert (
        relate("tree", plurals, ["tree", "trees", "forests", "leaves"]).matches[0].label == "trees"
    )


def test_the_papers_method_takes_the_nearest_examples_offset(small):
    space = small.for_method("paper")
    labels = ["Seoul", "Rome", "noodles"]
    (korea,), (japan,), (tokyo,) = (space.stored([word]) for word in ("Korea", "Japan", "Tokyo"))
    point = korea + tokyo - japan
    cosines = space.stored(labels) @ point / np.linalg.norm(point)
    answer = Relator(CAPITALS, labels, method="paper", space=small).relate("Korea")
    assert {match.label: match.score for match in answer.matches} == pytest.approx(
        dict(zip(labels, cosines, strict=True)), abs=2e-3
    )


def test_an_unknown_relation_lists_the_known():
    with pytest.raises(SayflyError, match="is-a, found-in, used-for"):
        Relator("made-of")
