"""ROS's context, with signals left to us."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import rclpy
from rclpy.signals import SignalHandlerOptions

from sayfly.errors import SayflyError


@contextmanager
def ros_context(arguments: Sequence[str] = ()) -> Iterator[None]:
    try:
        rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise SayflyError(f"ROS did not start: {error}") from error
    try:
        yield
    finally:
        rclpy.try_shutdown()
