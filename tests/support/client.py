"""A client in a process of its own, for another machine: JSON lines in and out."""

import json
import sys
import threading
import time

from sayfly.bringup.interfaces import ensure_interfaces


def main():
    ensure_interfaces()
    import rclpy
    from rclpy.action import ActionClient
    from rclpy.qos import qos_profile_sensor_data
    from sayfly_msgs import msg
    from sayfly_msgs.action import Fly
    from std_msgs.msg import String

    def show(topic, fields):
        print(json.dumps([topic, fields]), flush=True)

    def on_state(state):
        ticks[:] = [state.tick]
        if utterance.get_subscription_count() and action.server_is_ready():
            fields = {name: getattr(state, name) for name in ("phase", "x", "y", "z", "failsafe")}
            show("state", fields | {"clock": time.time()})

    def on_outcome(o):
        show("outcome", {"text": o.interpretation.text, "outcome": o.outcome, "reason": o.reason})

    rclpy.init()
    node, ticks = rclpy.create_node("client"), []
    utterance = node.create_publisher(String, "utterance", 10)
    heard = node.create_publisher(msg.Heard, "heard", 10)
    action = ActionClient(node, Fly, "fly")
    node.create_subscription(msg.State, "state", on_state, qos_profile_sensor_data)
    node.create_subscription(msg.Outcome, "outcome", on_outcome, 100)
    node.create_subscription(String, "reply", lambda reply: show("reply", reply.data), 100)
    threading.Thread(target=rclpy.spin, args=(node,), daemon=True).start()
    for way, text in map(json.loads, sys.stdin):
        if way == "utterance":
            utterance.publish(String(data=text))
        elif way == "fly":
            action.send_goal_async(Fly.Goal(text=text, sent_tick=ticks[0]))
        else:
            heard.publish(msg.Heard(alternatives=[msg.Alternative(text=text)], sent_tick=ticks[0]))


if __name__ == "__main__":
    main()
