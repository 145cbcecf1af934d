"""Lay the user's file and overrides over the defaults, remembering where each value came from."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.paths import config_dir
from sayfly.settings.schema import Settings
from sayfly.yamlfile import Keys, YamlFile, read_yaml, suggest, validate

NODE_PARAMETERS = ("use_sim_time", "start_type_description_service")
"""Parameters of every ROS node, which are not ours to validate."""

_OUR_NODES = (
    "commander",
    "vehicle",
    "listener",
    "speaker",
    "knowledge",
    "identify",
    "relate",
    "dispatcher",
    "station",
    "console",
)
_PATHS = (
    *("language.labels", "language.phrases", "language.adapter", "language.actions"),
    *("log.folder", "console.token_file", "console.certificate", "console.key"),
)
_FENCE_EDGES = {"cylinder": ("radius_m",), "box": ("x_min_m", "x_max_m", "y_min_m", "y_max_m")}


def load_settings(
    path: Path | str | None = None,
    overrides: Mapping[str, Any] | None = None,
    namespace: str = "",
    vehicle: str = "",
) -> Settings:
    """Read a settings file, plain or in the shape of a ROS parameter file.

    `overrides` has dotted keys, such as `fence.radius_m`. The `mavlink` vehicle has defaults of
    its own, and none for the fence.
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

    if path:
        file = read_yaml(Path(path).expanduser())
        for name, value, keys in _entries(file, namespace):
            if (
                name in (*_PATHS, "dialogue.photo_folder", "places.file")
                and value not in ("", "none")
                and isinstance(value, str)
            ):
                value = str(file.path.absolute().parent / Path(value).expanduser())
            if name not in NODE_PARAMETERS:
                lay(name, value, file.where(keys))
    for name, value in (overrides or {}).items():
        lay(name, value, f"Setting {name}")
    settings = validate(Settings, data, lambda keys: origins.get(keys[:2], "config/sayfly.yaml"))
    _require_own_fence(settings, origins, vehicle)
    return settings


def node_parameters(path: Path | str, namespace: str = "") -> dict[str, Any]:
    """What a settings file says of `use_sim_time` and its kind."""
    entries = _entries(read_yaml(Path(path).expanduser()), namespace)
    return {name: value for name, value, _ in entries if name in NODE_PARAMETERS}


def _defaults(vehicle: str) -> Any:
    data = read_yaml(config_dir() / "sayfly.yaml").data
    if vehicle == "mavlink":
        for section, values in read_yaml(config_dir() / "vehicles/mavlink.yaml").data.items():
            data[section] = {**data[section], **values}
    return data


def _require_own_fence(settings: Settings, origins: Mapping[Keys, str], vehicle: str) -> None:
    needed = (*_FENCE_EDGES[settings.fence.shape], "ceiling_m") if vehicle == "mavlink" else ()
    if unset := [f"fence.{key}" for key in needed if ("fence", key) not in origins]:
        raise SayflyError(
            f"A real drone needs a fence of your own. Set {' and '.join(unset)}, "
            "in a settings file or with --set."
        )


def _entries(file: YamlFile, namespace: str) -> Iterator[tuple[str, Any, Keys]]:
    if not isinstance(file.data, dict):
        raise SayflyError(f"{file.where(())}: settings should be `key: value` lines.")
    leaves = list(_leaves(file.data, ()))
    for_ros = [keys for keys, _ in leaves if "ros__parameters" in keys]
    ours = False
    for keys, value in leaves:
        start = 0
        if for_ros:
            if "ros__parameters" not in keys:
                raise SayflyError(f"{file.where(keys)}: this key is outside `ros__parameters`.")
            start = keys.index("ros__parameters") + 1
            if not _addresses_us("/".join(keys[: start - 1]), namespace):
                continue
        ours = True
        if keys[start:]:
            yield ".".join(keys[start:]), value, keys
    if for_ros and not ours:
        node = for_ros[0][0]
        raise SayflyError(
            f"{file.where((node,))}: no section is for this drone's nodes."
            f"{suggest(node, _OUR_NODES)} The name /** matches every node."
        )


def _addresses_us(pattern: str, namespace: str) -> bool:
    *scope, node = pattern.strip("/").split("/")
    everywhere = not scope or scope[0] in ("*", "**")
    return node in (*_OUR_NODES, "*", "**") and (
        everywhere or "/".join(scope) == namespace.strip("/")
    )


def _leaves(data: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, (*keys, key))
    else:
        yield keys, data
