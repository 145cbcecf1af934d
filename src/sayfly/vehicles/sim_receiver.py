"""The GPS receiver of a simulated drone, which is exact."""

from sayfly.settings import Settings
from sayfly.world.description import World
from sayfly.world.earth import EarthFrame, Fix


def with_origin_of(world: World, settings: Settings) -> Settings:
    """An SDF world may say where it lies on the earth. The user's own setting wins."""
    sim = settings.sim.model_copy(
        update={"gps_origin": settings.sim.gps_origin or world.gps_origin}
    )
    return settings.model_copy(update={"sim": sim})


def simulated_earth(settings: Settings) -> EarthFrame | None:
    """Where a simulated world lies on the earth. None unless `sim.gps_origin` is set."""
    if not (origin := settings.sim.gps_numbers):
        return None
    return EarthFrame(Fix(*origin), (0.0, 0.0, 0.0), settings.flight.north_yaw)
