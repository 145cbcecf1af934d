"""Save photos, each with its pose, its subject and its time."""

import array
import io
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rclpy.node import Node
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

from sayfly.errors import SayflyError, excerpt
from sayfly.flight.drone_state import Call
from sayfly.flight.shot import Photo, Shot
from sayfly.geometry import LOOKS
from sayfly.nodes.camera_feed import CameraFeed
from sayfly.storage.paths import data_dir
from sayfly.storage.textfile import write_atomically

if TYPE_CHECKING:
    from PIL.Image import Image as Picture
    from PIL.PngImagePlugin import PngInfo

NOTES_TAG = 0x010E
"""EXIF's ImageDescription, in which a preview carries the photo's pose and subject as JSON."""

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
    """Takes each photo from a fresh frame, and saves it on a thread of its own."""

    def __init__(self, node: Node, folder: str) -> None:
        self.on_saved: Callable[[Photo, datetime, Path], None] = lambda *_: None
        self._folder = folder
        self._feeds = {look: CameraFeed(node, look) for look in LOOKS}
        self._saver = ThreadPoolExecutor(1, "photo")
        self._previews = node.create_publisher(CompressedImage, "photo", 10)

    def take_photo(self, shot: Shot) -> Call | None:
        feed, call = self._feeds[shot.look], Call()
        if not feed.exists:
            if shot.look == "ahead":
                return None
            return Call(False, f"this vehicle has no camera that looks down, on {feed.topic}")

        def save(frame: bytes) -> None:
            self._saver.submit(self._save, frame, shot.taken(), datetime.now().astimezone(), call)

        feed.ask(call, save)
        return call

    def close(self) -> None:
        self._saver.shutdown()

    def _save(self, frame: bytes, photo: Photo, time: datetime, call: Call) -> None:
        try:
            folder = Path(self._folder).expanduser() if self._folder else data_dir() / "photos"
            path = folder / f"{time:%Y%m%d-%H%M%S-%f}.png"
            image = deserialize_message(frame, Image)
            picture, notes = _decoded(image), _metadata(photo, time)
            write_atomically(path, _encoded(picture, "PNG", compress_level=1, pnginfo=notes))
            self.on_saved(photo, time, path)
            if self._previews.get_subscription_count():
                data = array.array("B", _preview(picture, photo))
                self._previews.publish(
                    CompressedImage(header=image.header, format="jpeg", data=data)
                )
            call.message, call.succeeded = f"Saved {path}", True
        except (SayflyError, ValueError, OSError) as error:
            call.message, call.succeeded = str(error), False


def _metadata(photo: Photo, time: datetime) -> "PngInfo":
    """All of it as JSON, and what picture viewers show under the keywords that they know."""
    from PIL.PngImagePlugin import PngInfo

    notes, when = PngInfo(), time.isoformat(timespec="milliseconds")
    notes.add_text("sayfly", json.dumps({**photo.to_dict(), "time": when}))
    notes.add_text("Creation Time", when)
    if photo.subject:
        notes.add_text("Title", photo.subject)
    return notes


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


def _preview(picture: "Picture", photo: Photo) -> bytes:
    from PIL.Image import Exif

    exif = Exif()
    exif[NOTES_TAG] = json.dumps(photo.to_dict())
    if picture.mode == "I;16":
        picture = picture.convert("I").point(lambda value: value * (1 / 256)).convert("L")
    small = picture.convert("RGB")
    small.thumbnail((_PREVIEW_PIXELS, _PREVIEW_PIXELS))
    return _encoded(small, "JPEG", quality=80, exif=exif.tobytes())


def _encoded(picture: "Picture", format: str, **options: Any) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, format, **options)
    return buffer.getvalue()
