"""A failure here is a change to what users depend on. Add to the page; never take from it."""

import pytest

from tests.support.surface import SECTIONS, listed


@pytest.mark.parametrize("section", SECTIONS)
def test_the_page_lists_exactly_what_the_code_has(section):
    found = {name: set(words) for name, words in SECTIONS[section]().items()}
    assert found == listed(section)


@pytest.mark.ros
def test_the_nodes_have_the_listed_ros_names(tmp_path):
    from tests.support.ros_client import until
    from tests.support.voice import flying_by_voice

    with flying_by_voice(tmp_path, "--console=0", knowledge=True) as flight:
        node, namespace = flight.probe.node, flight.probe.namespace

        def names_of(name):
            kinds = ("publisher", "subscriber", "service")
            graph = (getattr(node, f"get_{kind}_names_and_types_by_node") for kind in kinds)
            return {
                f"{topic.removeprefix(f'{namespace}/')}={types[0].rpartition('/')[2]}"
                for names in graph
                for topic, types in names(name, namespace)
                if not ("parameter" in topic or "type_description" in topic or topic == "/rosout")
            }

        expected = listed("ROS names")
        until(lambda: set(expected) <= set(node.get_node_names()))
        until(lambda: all(names <= names_of(name) for name, names in expected.items()), 20)
        assert {name: names_of(name) for name in expected} == expected
