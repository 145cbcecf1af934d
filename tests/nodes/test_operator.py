import time

import pytest
from rclpy.action import ActionServer
from std_msgs.msg import Bool

from tests.support.ros_client import LATCHED, Fly, msg, probing, until

pytestmark = pytest.mark.ros


class Preempted(dict):
    """As if the sender lost its core between sending a request and noting its future."""

    def __setitem__(self, key, value):
        time.sleep(0.2)
        super().__setitem__(key, value)


def test_an_answer_that_comes_before_its_request_is_noted_is_not_lost():
    from sayfly.nodes.operator import operating

    def execute(goal):
        goal.succeed()
        return Fly.Result(outcome=msg.Outcome(outcome="done", reply=goal.request.text))

    with probing() as probe, operating(probe.namespace, lambda: None) as operator:
        ActionServer(probe.node, Fly, "fly", execute)
        state = probe.node.create_publisher(msg.State, "state", LATCHED)
        probe.node.create_timer(0.1, lambda: state.publish(msg.State(tick=1)))
        client = operator.client.action
        until(lambda: operator.state and client.server_is_ready())
        client._pending_goal_requests, client._pending_result_requests = Preempted(), Preempted()
        assert [operator.fly(text).reply for text in "abc"] == [*"abc"]


def test_a_second_press_releases_the_talk_key_before_the_listener_has_shown_the_first():
    from sayfly.nodes.operator import operating

    with probing() as probe, operating(probe.namespace, lambda: None) as operator:
        keys, listening = probe.record(Bool, "talk"), probe.publisher(msg.Listening, "listening")
        until(lambda: listening.publish(msg.Listening()) or operator.listening)
        operator.wait_until_listening()
        operator.toggle_key()
        operator.toggle_key()
        until(lambda: len(keys) == 2)
        assert [key.data for key in keys] == [True, False]
