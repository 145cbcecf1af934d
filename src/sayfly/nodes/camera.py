"""Keep the latest camera frame, and save it when asked."""

import array
import io
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

from sayfly.errors import SayflyError, excerpt
from sayfly.flight.drone_state import Call
from sayfly.storage.paths import data_dir
from sayfly.storage.textfile import write_atomically

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MAX_FRAME_AGE_S = 5.0

_PREVIEW_PIXELS = 1280
_MODES = {
    "rgb8": ("RGB", "RGB"),
    "bgr8": ("RGB", "BGR"),
    "rgba8": ("RGBA", "RGBA"),
    "bgra8": ("RGBA", "BGRA"),
    "mono8": ("L", "L"),
    "mono16": ("I;16", "I;16"),
}


class Camera:
    """Takes photos from `camera/image`, and saves them on a thread of its own."""

    def __init__(self, node: Node, folder: str) -> None:
        self._folder = folder
        self._latest: tuple[bytes, float] | None = None
        self._saver = ThreadPoolExecutor(1, "photo")
        # Raw, so that no frame is decoded on the control loop's thread.
        qos = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
        node.create_subscription(Image, "camera/image", self._keep, qos, raw=True)
        self._previews = node.create_publisher(CompressedImage, "photo", 10)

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
            image = deserialize_message(frame, Image)
            picture = _decoded(image)
            write_atomically(path, _encoded(picture, "PNG", compress_level=1))
            if self._previews.get_subscription_count():
                data = array.array("B", _preview(picture))
                self._previews.publish(
                    CompressedImage(header=image.header, format="jpeg", data=data)
                )
            call.message, call.succeeded = f"Saved {path}", True
        except (SayflyError, ValueError, OSError) as error:
            call.message, call.succeeded = str(error), False


def _decoded(image: Image) -> "Picture":
    import PIL.Image

    if image.encoding not in _MODES:
        raise SayflyError(
            f"the encoding {excerpt(image.encoding)} is not one of {', '.join(_MODES)}"
        )
    if not 0 < image.height * max(image.step, image.width) <= len(image.data):
        raise SayflyError("the frame is empty or cut short")
    mode, layout = _MODES[image.encoding]
    layout += "B" if mode == "I;16" and image.is_bigendian else ""
    return PIL.Image.frombytes(
        mode, (image.width, image.height), bytes(image.data), "raw", layout, image.step
    )


def _preview(picture: "Picture") -> bytes:
    if picture.mode == "I;16":
        picture = picture.convert("I").point(lambda value: value * (1 / 256)).convert("L")
    small = picture.convert("RGB")
    small.thumbnail((_PREVIEW_PIXELS, _PREVIEW_PIXELS))
    return _encoded(small, "JPEG", quality=80)


def _encoded(picture: "Picture", format: str, **options: Any) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, format, **options)
    return buffer.getvalue()
