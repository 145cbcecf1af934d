"""What a browser may say."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Tick = Annotated[int, Field(ge=0, lt=2**53)]
"""The last that the browser had seen."""


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Seen(_Request):
    """The answer to each frame."""

    type: Literal["seen"]


class Stop(_Request):
    type: Literal["stop"]
    press: str = Field(max_length=40)


class Order(_Request):
    type: Literal["order"]
    text: str
    tick: Tick
    action: Literal["", "land", "return_home"] = ""
    """Of a button. It is flown as a step, and the text only says which drone."""
    drone: str = ""
    question: str = ""
    """Of that drone, if this is a button's answer to it."""


class Press(_Request):
    """Of the talk key. Binary messages follow: one channel of little-endian 16-bit samples."""

    type: Literal["press"]
    tick: Tick
    rate: int = Field(ge=8_000, le=192_000)


class Release(_Request):
    type: Literal["release"]
    tick: Tick
    cancel: bool = False


Request = Seen | Stop | Order | Press | Release

read_request = TypeAdapter[Request](Annotated[Request, Field(discriminator="type")]).validate_json
