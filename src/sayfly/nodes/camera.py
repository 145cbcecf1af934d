"""Keep the latest camera frame, and save it when asked."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import Image

from sayfly.errors import SayflyError, excerpt
from sayfly.flight.craft import Call
from sayfly.paths import data_dir
from sayfly.textfile import write_atomically

MAX_FRAME_AGE_S = 5.0

_MODES = {
    "rgb8": ("RGB", "RGB"),
    "bgr8": ("RGB", "BGR"),
    "rgba8": ("RGBA", "RGBA"),
    "bgra8": ("RGBA", "BGRA"),
    "mono8": ("L", "L"),
    "mono16": ("I;16", "I;16"),
}


class Camera:
    def __init__(self, node: Node, folder: str) -> None:
        self._folder = folder
        self._latest: tuple[bytes, float] | None = None
        self._saver = ThreadPoolExecutor(1, "photo")
        # Raw, so that no frame is decoded on the control loop's thread.
        qos = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
        node.create_subscription(Image, "camera/image", self._keep, qos, raw=True)

    def take_photo(self) -> Call | None:
        if self._latest is None:
            return None
        frame, received_at = self._latest
        if time.monotonic() - received_at > MAX_FRAME_AGE_S:
            return Call(False, f"the camera has sent nothing for over {MAX_FRAME_AGE_S:g} s")
        call = Call()
        self._saver.submit(self._save, frame, call)
        return call

    def close(self) -> None:
        self._saver.shutdown()

    def _keep(self, frame: bytes) -> None:
        self._latest = frame, time.monotonic()

    def _save(self, frame: bytes, call: Call) -> None:
        try:
            folder = Path(self._folder).expanduser() if self._folder else data_dir() / "photos"
            path = folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"
            write_atomically(path, _as_png(deserialize_message(frame, Image)))
            call.message, call.succeeded = f"Saved {path}", True
        except (SayflyError, ValueError, OSError) as error:
            call.message, call.succeeded = str(error), False


def _as_png(image: Image) -> bytes:
    import PIL.Image

    if image.encoding not in _MODES:
        raise SayflyError(
            f"the encoding {excerpt(image.encoding)} is not one of {', '.join(_MODES)}"
        )
    if not 0 < image.height * max(image.step, image.width) <= len(image.data):
        raise SayflyError("the frame is empty or cut short")
    mode, layout = _MODES[image.encoding]
    layout += "B" if mode == "I;16" and image.is_bigendian else ""
    picture = PIL.Image.frombytes(
        mode, (image.width, image.height), bytes(image.data), "raw", layout, image.step
    )
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
