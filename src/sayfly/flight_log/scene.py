"""The surroundings of a flight, as its log holds them."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from sayfly.geometry import Pose
from sayfly.settings.schema import FenceSettings
from sayfly.world.atlas import Atlas, Box, Place

_Coordinate = Annotated[float, Field(ge=-1e12, le=1e12)]
_Point = tuple[_Coordinate, _Coordinate, _Coordinate]


class _Object(BaseModel):
    name: str
    low: _Point
    high: _Point


class _Place(BaseModel):
    name: str
    at: _Point


class Scene(BaseModel):
    """The objects and places that were known, with home and the fence around it."""

    objects: list[_Object]
    places: list[_Place]
    home: _Point | None
    fence: FenceSettings

    def atlas(self) -> Atlas:
        boxes = {str(i): Box(it.name, it.low, it.high) for i, it in enumerate(self.objects)}
        return Atlas(boxes, tuple(Place(it.name, Pose(*it.at)) for it in self.places))


def scene_fields(atlas: Atlas, home: Pose | None, fence: FenceSettings) -> dict[str, Any]:
    places = [place for place in map(atlas.located, atlas.places) if not place.foreign_origin]
    return {
        "objects": [{"name": b.name, "low": b.low, "high": b.high} for b in atlas.boxes.values()],
        "places": [{"name": p.name, "at": p.pose.position.tolist()} for p in places],
        "home": home and home.position.tolist(),
        "fence": fence.model_dump(),
    }
