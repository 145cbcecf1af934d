import pytest

from sayfly.errors import SayflyError
from sayfly.missions.expansion import collapsed, expanded, mission_step
from sayfly.missions.folder import MissionFolder
from sayfly.plan import Step, walk
from sayfly.registry.action import lab_action
from sayfly.registry.endpoint import Endpoint
from tests.support.missions import write_mission


def include(name):
    return f"{{action: mission, name: {name}}}"


def expand(name, **own_actions):
    return expanded((mission_step(name),), MissionFolder(), own_actions)


def test_a_mission_within_a_mission_may_use_a_labs_action(data_folder):
    write_mission(data_folder, "inner", "{action: up}", "{action: horn}")
    write_mission(data_folder, "outer", include("inner"), "{action: land}")
    plan = expand("outer", horn=lab_action("horn", Endpoint("service", "horn")))
    assert [step.spec.name for step in walk(plan)] == ["mission", "mission", "up", "horn", "land"]
    assert collapsed(plan) == (mission_step("outer"),)
    with pytest.raises(SayflyError, match=r"inner.yaml, line 5: There is no action 'horn'"):
        expand("outer")


def test_a_mission_that_includes_itself_is_refused_at_the_step_that_closes_the_ring(data_folder):
    write_mission(data_folder, "a", include("b"))
    write_mission(data_folder, "b", "{action: up}", include("A"))
    with pytest.raises(SayflyError, match=r"b.yaml, line 5: The mission 'A' includes itself"):
        expand("a")


def test_a_tree_that_multiplies_is_refused_at_the_limit(data_folder):
    for level in range(4):
        write_mission(data_folder, f"m{level}", *[include(f"m{level + 1}")] * 30)
    write_mission(data_folder, "m4", *["{action: photo}"] * 30)
    with pytest.raises(SayflyError, match="at most 200 steps"):
        expand("m0")


def test_the_deepest_plan_runs_as_a_mission_but_not_within_another(data_folder):
    write_mission(
        data_folder, "deep", "{action: sequence, steps: [" * 4 + "{action: up}" + "]}" * 4
    )
    write_mission(data_folder, "deeper", include("deep"))
    assert list(walk(expand("deep")))[-1] == Step("up")
    with pytest.raises(SayflyError, match=r"deep.yaml, line 4: Steps lie at most 5 deep"):
        expand("deeper")


def test_other_steps_cannot_pass_under_a_missions_name(data_folder):
    write_mission(data_folder, "hop", "{action: up}")
    with pytest.raises(SayflyError, match="Give only its name"):
        expanded((Step.of("mission", Step("land"), name="hop"),), MissionFolder(), {})
