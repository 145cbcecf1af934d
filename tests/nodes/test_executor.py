import threading
import time
import uuid

import pytest

from tests.support.ros_client import String

# isort: split
import rclpy
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.task import Future
from rclpy.time import Time
from std_srvs.srv import Trigger

from sayfly.nodes import executor as lean
from sayfly.nodes.lean_node import _events

pytestmark = pytest.mark.ros


@pytest.fixture
def node(monkeypatch):
    monkeypatch.setattr(lean, "_FULL_TURN_EVERY_S", 1e9)  # It would hide a lost wake-up.
    context = rclpy.Context()
    rclpy.init(context=context, args=[])
    node = rclpy.create_node("lean", namespace=f"t{uuid.uuid4().hex[:8]}", context=context)
    executor = lean.LeanExecutor(context)
    executor.add_node(node)
    settle(node)
    yield node
    executor.shutdown()
    node.destroy_node()
    context.try_shutdown()


def settle(node):
    for _ in range(5):
        node.executor.spin_once(timeout_sec=0.01)


def spin_until(node, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        node.executor.spin_once(timeout_sec=0.01)


def test_a_subscription_is_heard_from_when_it_is_made_until_it_is_destroyed(node):
    heard, publisher = [], node.create_publisher(String, "words", 10)
    subscription = node.create_subscription(String, "words", heard.append, 10)
    spin_until(node, publisher.get_subscription_count)
    publisher.publish(String(data="stop"))
    spin_until(node, lambda: heard)
    assert heard == [String(data="stop")]
    node.destroy_subscription(subscription)
    spin_until(node, lambda: not publisher.get_subscription_count())


def test_a_timer_that_another_cancels_in_the_same_turn_does_not_fire(node):
    fired = []
    node.create_timer(0.001, lambda: (fired.append("first"), second.cancel()))
    second = node.create_timer(0.001, lambda: fired.append("second"))
    second.cancel()
    settle(node)
    second.reset()
    time.sleep(0.005)
    settle(node)
    assert set(fired) == {"first"}


def test_a_timer_keeps_a_simulators_time(node):
    node.set_parameters([Parameter("use_sim_time", value=True)])
    fired = []
    node.create_timer(0.001, lambda: fired.append(node.get_clock().now().nanoseconds))
    settle(node)
    assert not fired
    node.get_clock().set_ros_time_override(Time(seconds=1))
    settle(node)
    assert fired == [10**9]


def test_a_service_may_await_a_future_that_a_timer_completes(node):
    later, asked = Future(executor=node.executor), []

    async def serve(_, response):
        asked.append(True)
        response.message = await later
        return response

    def answer():
        if asked and not later.done():
            later.set_result("done")
            node.executor.wake()

    group = rclpy.callback_groups.ReentrantCallbackGroup()
    node.create_service(Trigger, "ask", serve, callback_group=group)
    node.create_timer(0.01, answer)
    client = node.create_client(Trigger, "ask")
    spin_until(node, client.service_is_ready)
    call = client.call_async(Trigger.Request())
    spin_until(node, call.done)
    assert call.result().message == "done"


def test_a_task_from_another_thread_ends_the_wait_and_may_make_a_task_of_its_own(node):
    done, executor = [], node.executor
    threading.Timer(0.05, executor.create_task, [executor.create_task, done.append, True]).start()
    node.create_timer(30, lambda: pytest.fail("the task was not run"))
    while not done:
        executor.spin_once()


def test_an_error_in_a_task_is_not_swallowed(node):
    node.executor.create_task(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        settle(node)


def test_a_qos_mismatch_is_still_reported(node, monkeypatch):
    monkeypatch.setattr(lean, "_FULL_TURN_EVERY_S", 0.05)
    seen = []
    callbacks = _events.SubscriptionEventCallbacks(incompatible_qos=seen.append)
    node.create_subscription(String, "words", lambda _: None, 1, event_callbacks=callbacks)
    settle(node)
    # Of another node, since a publisher of its own would wake the executor.
    other = rclpy.create_node("other", namespace=node.get_namespace(), context=node.context)
    qos = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
    other.create_publisher(String, "words", qos)
    spin_until(node, lambda: seen)
