"""Lay the user's file and overrides over the defaults, remembering where each value came from."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.paths import config_dir
from sayfly.settings.schema import FARTHEST_M, Settings
from sayfly.settings.sections import entries_for, warn_of_unused_limits
from sayfly.yamlfile import Keys, read_yaml, validate

_log = logging.getLogger(__name__)

NODE_PARAMETERS = ("use_sim_time", "start_type_description_service")
"""Parameters of every ROS node, which are not ours to validate."""

_PATHS = (
    *("language.labels", "language.phrases", "language.adapter", "language.actions"),
    *("log.folder", "console.token_file", "console.certificate", "console.key"),
    *("dialogue.photo_folder", "places.file"),
)
_OPEN_BOX = {
    "x_min_m": -FARTHEST_M,
    "x_max_m": FARTHEST_M,
    "y_min_m": -FARTHEST_M,
    "y_max_m": FARTHEST_M,
}


def load_settings(
    path: Path | str | None = None,
    overrides: Mapping[str, Any] | None = None,
    namespace: str = "",
    vehicle: str = "",
    drones: Sequence[str] = (),
) -> Settings:
    """Read a settings file, plain or in the shape of a ROS parameter file.

    `overrides` has dotted keys, such as `fence.radius_m`. The `mavlink` vehicle has defaults of
    its own, and none for the fence. `drones` are the call signs of the fleet, if there is one.
    """
    data = _defaults(vehicle)
    origins: dict[Keys, str] = {}

    def lay(name: str, value: Any, origin: str) -> None:
        section, _, key = name.partition(".")
        if section in data and key:
            data[section] = {**data[section], key: value}
        elif section not in data:
            data[section] = value
        elif value != "":
            raise SayflyError(f"{origin}: '{section}' should hold `key: value` lines.")
        origins[(section, key)] = origins[(section,)] = origin

    for name, value, origin in _values_in(path, namespace, vehicle, drones) if path else ():
        lay(name, value, origin)
    for name, value in (overrides or {}).items():
        lay(name, value, f"Setting {name}")
    written = {keys[1] for keys in origins if keys[0] == "fence" and keys[1:]}
    data["fence"] = _with_every_limit(data["fence"], written)
    settings = validate(Settings, data, lambda keys: origins.get(keys[:2], "config/sayfly.yaml"))
    if vehicle == "mavlink":
        _check_real_fence(settings, written)
    return settings


def uses_sim_time(path: Path | str, namespace: str, drones: Sequence[str]) -> bool:
    file = read_yaml(Path(path).expanduser())
    entry = next(
        (e for e in entries_for(file, namespace, drones) if e.name == "use_sim_time"), None
    )
    return bool(
        entry and entry.value and validate(bool, entry.value, lambda _: file.where(entry.keys))
    )


def _values_in(
    path: Path | str, namespace: str, vehicle: str, drones: Sequence[str]
) -> Iterator[tuple[str, Any, str]]:
    """Each with its name and its line. A path is relative to the file that names it."""
    file = read_yaml(Path(path).expanduser())
    for entry in entries_for(file, namespace, drones):
        value = entry.value
        if entry.name in _PATHS and value not in ("", "none") and isinstance(value, str):
            value = str(file.path.absolute().parent / Path(value).expanduser())
        if entry.name not in NODE_PARAMETERS:
            yield entry.name, value, file.where(entry.keys)
    if vehicle and not file.data:
        _log.warning("%s is empty, so the default fence and limits hold.", file.path)
    if vehicle:
        warn_of_unused_limits(file, namespace, drones)


def _defaults(vehicle: str) -> Any:
    data = read_yaml(config_dir() / "sayfly.yaml").data
    if vehicle == "mavlink":
        for section, values in read_yaml(config_dir() / "vehicles/mavlink.yaml").data.items():
            data[section] = {**data[section], **values}
    return data


def _with_every_limit(fence: dict[str, Any], written: Collection[object]) -> dict[str, Any]:
    """The shape under which the radius and each edge that the user wrote hold."""
    unwritten = {key: far for key, far in _OPEN_BOX.items() if key not in written}
    shape = str(fence["shape"]).lower()
    if "shape" not in written and not unwritten:
        shape = "box"
    if shape == "box":
        return fence | {"shape": "both" if "radius_m" in written else "box"}
    if shape == "cylinder" and unwritten != _OPEN_BOX:
        return fence | unwritten | {"shape": "both"}
    return fence


def _check_real_fence(settings: Settings, written: Collection[object]) -> None:
    fence = settings.fence
    is_a_box = fence.shape != "cylinder" and "radius_m" not in written
    needed = (*(_OPEN_BOX if is_a_box else ["radius_m"]), "ceiling_m")
    if unset := [f"fence.{key}" for key in needed if key not in written]:
        raise SayflyError(
            f"A real drone needs a fence of your own. Set {' and '.join(unset)}, "
            "in a settings file or with --set."
        )
    if settings.mavlink.liftoff_m > fence.ceiling_m:
        raise SayflyError(
            f"A take-off would pass the ceiling of {fence.ceiling_m:g} m. "
            f"Lower mavlink.liftoff_m, which is {settings.mavlink.liftoff_m:g}."
        )
