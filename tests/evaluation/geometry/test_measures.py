import pytest

from sayfly.evaluation.geometry.items import Analogy, Choice, Items, Rating
from sayfly.evaluation.geometry.measures import measure
from sayfly.evaluation.geometry.views import cosine_distances, project
from tests.support.spaces import ChosenSpace, bag_of_words

COMPASS = ChosenSpace({"e": [1, 0], "ne": [1, 1], "n": [0, 1], "w": [-1, 0], "s": [0, -1]}.get)


def test_the_near_text_must_beat_every_far_one_and_a_tie_is_a_miss():
    choices = [
        Choice("t", "e", "ne", ("n", "w")),
        Choice("t", "e", "n", ("w", "ne")),
        Choice("t", "e", "n", ("s",)),
        Choice("other", "e", "ne", ("w",)),
    ]
    first, second = measure(COMPASS, Items(choices))
    assert (first.items, first.misses, second.score) == (3, choices[1:3], 1)


def test_an_analogy_needs_its_offset_and_never_answers_with_its_own_terms():
    analogies = [
        Analogy("right", "cat one", "cat many", "dog one", "dog many"),
        Analogy("wrong", "cat one", "cat many", "dog one", "dog one pup"),
    ]
    (result,) = measure(ChosenSpace(bag_of_words), Items(word_analogies=analogies))
    assert {name: part.score for name, part in result.sections.items()} == {"right": 1, "wrong": 0}
    assert (result.score, result.without_offset) == (0.5, 0.5)


def test_relatedness_is_a_correlation_of_ranks():
    ratings = [Rating("e", "ne", 1), Rating("e", "n", 2), Rating("e", "w", 90)]
    assert measure(COMPASS, Items(ratings=ratings))[0].score == pytest.approx(-1)
    assert measure(COMPASS, Items(ratings=ratings[:1]))[0].score is None


def test_the_views_are_cosines():
    assert cosine_distances(COMPASS, [("e", "n"), ("e", "w")]) == [1, 2]
    assert project(COMPASS, ["n", "w"], ["n", "w..e"]).tolist() == [[1, 0], [0, -1]]
