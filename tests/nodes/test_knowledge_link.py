import pytest
import rclpy

from sayfly.errors import SayflyError
from tests.support.ros_client import probing, until

pytestmark = pytest.mark.ros


def test_a_node_that_is_starting_is_told_from_one_that_is_absent():
    from sayfly.nodes.knowledge_link import KnowledgeLink

    def complaint():
        with pytest.raises(SayflyError) as caught:
            link.choose("the cold thing", ["fridge"], lambda: True)
        return str(caught.value)

    with probing() as probe:
        link = KnowledgeLink(probe.node, 1)
        where = {"context": probe.node.context, "namespace": probe.node.get_namespace()}
        anothers = rclpy.create_node("knowledge", **where | {"namespace": "/elsewhere"})
        until(lambda: "knowledge" in probe.node.get_node_names())
        assert "not running" in complaint()
        ours = rclpy.create_node("knowledge", **where)
        until(lambda: "still starting" in complaint())
        anothers.destroy_node()
        ours.destroy_node()
