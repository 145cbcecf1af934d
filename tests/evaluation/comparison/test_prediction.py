import pytest

from sayfly.evaluation.comparison.prediction import prediction


def test_perfect_agreement_of_four_models_is_one_order_in_twenty_four():
    result = prediction([1, 2, 3, 4], [0.1, 0.5, 0.6, 0.9])
    assert (result.correlation, result.p_value) == pytest.approx((1, 1 / 24))
    assert prediction([1, 2, 3, 4], [4, 3, 2, 1]).p_value == 1


def test_many_models_are_sampled():
    assert 0 < prediction(range(12), range(12)).p_value < 0.001


def test_too_few_models_or_no_variation_predict_nothing():
    assert prediction([1, 2, 3], [1, 2, 3]) is None
    assert prediction([1, 1, 1, 1], [1, 2, 3, 4]) is None
