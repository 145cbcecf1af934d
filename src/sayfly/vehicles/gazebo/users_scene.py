"""A user's SDF world, with our quadcopters and the systems that they need put into it."""

import copy
import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from sayfly.vehicles.gazebo.scene import STEP_S, SUN, ground, quadcopter, systems
from sayfly.vehicles.spawn_slot import start_of
from sayfly.world.sdf.reader import SdfWorld
from sayfly.world.sdf.resources import find_resource, is_remote, search_folders

_REPLACED = ("Physics", "SceneBroadcaster", "UserCommands", "Sensors")
"""A world may have these under Ignition's names, or with an engine that cannot fly the drone."""
_NAMING_A_FILE = ("uri", "filename", "diffuse", "normal", "texture")


def users_scene(sdf: SdfWorld, camera: bool, count: int) -> str:
    document = copy.deepcopy(sdf.document)
    (world,) = document.findall("world")
    _anchor_files(world, sdf.path)
    _set_step(world, _step_of(sdf))
    for plugin in world.findall("plugin"):
        if plugin.get("name", "").partition("::systems::")[2] in _REPLACED:
            world.remove(plugin)
    world[:0] = _elements(systems(camera))
    if world.find(".//light") is None:
        world.extend(_elements(SUN))
    floors = [sdf.floor_at(start_of(index)) for index in range(count)]
    if None in floors:
        world.extend(_elements(ground(sdf.origin)))
    x, y, z = sdf.origin
    for index, floor in enumerate(floors):
        world.extend(_elements(quadcopter(index, camera, (x, y, z + max(floor or 0, 0)))))
    return tostring(document, encoding="unicode")


def resource_path(sdf: SdfWorld) -> dict[str, str]:
    """The environment in which Gazebo finds the models that the reader found."""
    return {"GZ_SIM_RESOURCE_PATH": os.pathsep.join(map(str, search_folders(sdf.path)))}


def _elements(text: str) -> list[Element]:
    return list(fromstring(f"<all>{text}</all>"))


def _anchor_files(world: Element, path: Path) -> None:
    """Gazebo runs a copy in another folder, and would refuse it for one missing include."""
    folders = search_folders(path)
    for parent in list(world.iter()):
        for tag in list(parent):
            text = (tag.text or "").strip()
            if tag.tag == "include":
                if found := find_resource(tag.findtext("uri", "").strip(), path, folders):
                    tag.findall("uri")[0].text = str(found)
                else:
                    parent.remove(tag)
            elif tag.tag in _NAMING_A_FILE or tag.tag.endswith("_map"):
                found = None if is_remote(text) else find_resource(text, path, folders)
                tag.text = str(found or text)


def _step_of(sdf: SdfWorld) -> float:
    """A longer step than ours would make the drone's controller unstable."""
    profile = sdf.document.child("world/physics[@default='true']")
    if profile is None:
        profile = sdf.document.child("world/physics")
    step = STEP_S if profile is None else profile.numbers("max_step_size", STEP_S)[0]
    return step if 0 < step < STEP_S else STEP_S


def _set_step(world: Element, step_s: float) -> None:
    for profile in world.findall("physics") or [SubElement(world, "physics", type="ignored")]:
        values = {"max_step_size": step_s, "real_time_factor": 1}
        profile[:] = [tag for tag in profile if tag.tag not in values]
        for name, value in values.items():
            SubElement(profile, name).text = str(value)
