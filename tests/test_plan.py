import json

import pytest

from sayfly.errors import SayflyError
from sayfly.plan import Step, plan_of, with_own_actions
from sayfly.registry.action import installed_actions, lab_action
from sayfly.registry.endpoint import Endpoint

UP = {"action": "up", "distance_m": 2.0}


def test_a_tree_comes_back_from_its_json():
    data = [
        {"action": "repeat", "times": 3.0, "steps": [UP, {"action": "sequence", "steps": [UP]}]}
    ]
    assert [step.to_dict() for step in plan_of(json.loads(json.dumps(data)))] == data


def nested(depth, width=1):
    return [{"action": "sequence", "steps": nested(depth - 1, width)} if depth else UP] * width


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([{"action": "repeat", "times": 2}], "needs steps"),
        ([{**UP, "steps": [UP]}], "takes no steps"),
        ([{"action": "repeat", "times": 2.5, "steps": [UP]}], "whole number"),
        ([{**UP, "radius_m": 1}], "It takes: distance_m"),
        ([{"action": "up", "distance_m": True}], "must be a number"),
        (["up"], "needs an action"),
        (nested(50), "5 deep"),
        (nested(4, 30), "200 steps"),
        ([UP] * 31, "1 to 30 steps"),
    ],
)
def test_a_bad_tree_is_refused_with_the_cause(data, cause):
    with pytest.raises(SayflyError, match=cause):
        plan_of(data)


def test_a_labs_name_wins_over_a_built_in_that_came_later():
    own = lab_action("repeat", Endpoint("service", "lights/repeat"))
    bare, loop = with_own_actions(
        plan_of([{"action": "repeat"}, {"action": "repeat", "steps": [UP]}]), {"repeat": own}
    )
    assert (bare.spec, bare.takes_over) == (own, False)
    assert (loop.spec, loop.takes_over) == (installed_actions()["repeat"], True)


def test_an_unknown_action_has_no_behaviour_to_fall_back_on():
    with pytest.raises(SayflyError, match="no action 'wibble'"):
        _ = Step("wibble").spec
