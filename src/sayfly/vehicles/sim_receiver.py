"""The GPS receiver of a simulated drone, which is exact."""

from sayfly.settings import Settings
from sayfly.world.earth import EarthFrame, Fix


def simulated_earth(settings: Settings) -> EarthFrame | None:
    """Where a simulated world lies on the earth. None unless `sim.gps_origin` is set."""
    if not (origin := settings.sim.gps_numbers):
        return None
    return EarthFrame(Fix(*origin), (0.0, 0.0, 0.0), settings.flight.north_yaw)
