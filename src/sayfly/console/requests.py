"""What a browser may say."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Tick = Annotated[int, Field(ge=0, lt=2**53)]
"""The last that the browser had seen."""


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Seen(_Request):
    """A browser's acknowledgement that it has received a frame of updates."""

    type: Literal["seen"]


class Stop(_Request):
    """A browser's message that the stop button was pressed."""

    type: Literal["stop"]
    press: str = Field(max_length=40)


class Order(_Request):
    """A browser's message with an order or an answer, typed or given by a button."""

    type: Literal["order"]
    text: str
    tick: Tick
    steps: list[dict[str, Any]] = Field(default=[], max_length=5)
    """Of a button. They are flown as they stand, and the text only says which drone."""
    drone: str = ""
    question: str = ""
    """Of that drone, if this is a button's answer to it."""
    conditions: list[str] | None = None
    """That drone's standing conditions as the page showed them, if this cancels one by number."""


class Press(_Request):
    """The talk key went down. Binary messages follow, of mono little-endian 16-bit audio."""

    type: Literal["press"]
    tick: Tick
    rate: int = Field(ge=8_000, le=192_000)


class Release(_Request):
    """The talk key came up, which ends or cancels what was being said."""

    type: Literal["release"]
    tick: Tick
    cancel: bool = False


Request = Seen | Stop | Order | Press | Release

read_request = TypeAdapter[Request](Annotated[Request, Field(discriminator="type")]).validate_json
