"""The Gazebo vehicle."""

import logging
import os
from dataclasses import replace

from sayfly.errors import SayflyError
from sayfly.geometry import Look, into_body, turned
from sayfly.settings import Settings
from sayfly.vehicles.autopilot import Autopilot
from sayfly.vehicles.gazebo.installation import Installation, ensure_gazebo
from sayfly.vehicles.gazebo.scene import scene
from sayfly.vehicles.gazebo.simulator import Simulator
from sayfly.vehicles.spawn_slot import SpawnSlot, start_of
from sayfly.vehicles.vehicle import Telemetry
from sayfly.world.description import World

_log = logging.getLogger(__name__)


class GazeboVehicle:
    """A quadcopter in Gazebo, flown through the simulated autopilot."""

    period_s = 0.01
    keeps_time = True

    def __init__(
        self, settings: Settings, world: World, gui: bool, slot: SpawnSlot | None = None
    ) -> None:
        slot = slot or SpawnSlot()
        if gui and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            raise SayflyError("Gazebo's window needs a display, and DISPLAY is not set.")
        if world.sdf and (fault := world.sdf.obstruction(start_of(slot.index))):
            raise SayflyError(fault)
        self._autopilot = Autopilot(settings.sim.battery_minutes)
        self.command, self.request = self._autopilot.command, self._autopilot.request
        installation = ensure_gazebo()
        self.looks: tuple[Look, ...] = ("down",) if settings.gazebo.camera else ()
        """The camera that looks ahead sends its frames unasked."""
        _log.info("Starting Gazebo.")
        try:
            self._simulator = _running(installation, world, settings.gazebo.camera, slot)
        except SayflyError as error:
            if slot.index or not settings.gazebo.camera:
                raise
            _log.warning(
                "Flying with no camera, which needs OpenGL (libegl1, libgl1-mesa-dri). %s", error
            )
            self._simulator, self.looks = _running(installation, world, False, slot), ()
        if failed := self._simulator.failed_plugins():
            _log.warning("Gazebo runs without these plugins: %s.", ", ".join(sorted(failed)))
        if gui and not slot.index:
            self._simulator.open_window()

    def update(self, now: float) -> Telemetry | None:
        simulator = self._simulator
        if not simulator.motions:
            simulator.check()
            return None
        motion = simulator.motions.pop()
        wanted = self._autopilot.fly(motion)
        if wanted is None:
            simulator.send(None)
        else:
            # Gazebo's controller takes the velocity in the tilted body's frame, not the level one.
            linear = into_body(turned(wanted.linear, motion.pose.yaw), motion.orientation)
            simulator.send([*map(float, linear), wanted.yaw_rate])
        frame = simulator.frames.popleft() if simulator.frames else None
        return self._autopilot.report(motion, frame)

    def expose(self, look: Look) -> None:
        self._simulator.send("expose")

    def close(self) -> None:
        self._simulator.close()


def _running(installation: Installation, world: World, camera: bool, slot: SpawnSlot) -> Simulator:
    if sdf := world.sdf:
        from sayfly.vehicles.gazebo.users_scene import resource_path, users_scene

        finding = replace(installation, environment=installation.environment | resource_path(sdf))
        simulator = Simulator(finding, users_scene(sdf, camera, slot.count), slot, sdf.origin)
    else:
        simulator = Simulator(installation, scene(world, camera, slot.count), slot)
    try:
        simulator.wait_until_running(camera and not slot.index)
    except BaseException:
        simulator.close()
        raise
    return simulator
