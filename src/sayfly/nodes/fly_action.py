"""The `fly` action: text or steps in, progress out, and cancel."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.node import Node
from rclpy.task import Future
from sayfly_msgs.action import Fly

from sayfly.dialogue.order import Finished, Order
from sayfly.dialogue.order_queue import OrderQueue
from sayfly.errors import SayflyError
from sayfly.flight.job import Job
from sayfly.language.exact_forms import name_to_save
from sayfly.language.screening import shown
from sayfly.nodes.conversions import outcome_message, plan_from

_RESULT_KEPT_S = 60


class FlyAction:
    """Turns each goal of the `fly` action into an order, and its outcome into the result."""

    def __init__(
        self,
        node: Node,
        orders: OrderQueue,
        cancel: Callable[[str], None],
        vetted: Callable[[Order, int], Order],
    ) -> None:
        """`vetted` gives an order as far as its sender and its `sent_tick` allow."""
        self._vetted = vetted
        self._node, self._orders, self._cancel = node, orders, cancel
        self._goals: dict[str, tuple[Any, Future]] = {}
        self._server = ActionServer(
            node,
            Fly,
            "fly",
            self._execute,
            cancel_callback=self._on_cancel,
            result_timeout=_RESULT_KEPT_S,
        )

    def report(self, job: Job | None) -> None:
        if job and job.id in self._goals:
            progress = job.current.progress if job.current else 0.0
            self._goals[job.id][0].publish_feedback(
                Fly.Feedback(
                    step=job.index,
                    step_count=len(job.plan),
                    action=job.plan[job.index].action,
                    progress=float(progress),
                )
            )

    def finish(self, finished: Finished) -> None:
        if finished.order.id in self._goals:
            self._goals[finished.order.id][1].set_result(finished)
            self._node.executor.wake()

    def close(self) -> None:
        self._server.destroy()

    async def _execute(self, goal: Any) -> Fly.Result:
        id, future = _id_of(goal), Future()
        self._goals[id] = goal, future
        request = goal.request
        order = Order(
            id,
            confirm=request.confirm,
            sender=request.sender[:200],
            is_typed=True,
            is_agent=request.is_agent,
            is_preview=request.preview,
        )
        try:
            saves = bool(request.steps and name_to_save(shown(request.text)))
            if request.steps and request.text and not saves:
                raise SayflyError("Give either text or steps.")
            plan = plan_from(request.steps)
            order = self._vetted(replace(order, text=request.text), request.sent_tick)
            self._orders.submit(
                replace(order, to_save=plan) if saves else replace(order, plan=plan)
            )
        except SayflyError as error:
            self._orders.refuse(order, "bad_step", str(error))
        if goal.is_cancel_requested:
            self._cancel(id)
        finished = await future
        with self._orders.lock:
            del self._goals[id]
        if goal.is_cancel_requested and finished.outcome == "stopped":
            goal.canceled()
        elif finished.outcome == "done":
            goal.succeed()
        else:
            goal.abort()
        return Fly.Result(outcome=outcome_message(finished))

    def _on_cancel(self, goal: Any) -> CancelResponse:
        self._cancel(_id_of(goal))
        return CancelResponse.ACCEPT


def _id_of(goal: Any) -> str:
    return bytes(goal.goal_id.uuid).hex()
