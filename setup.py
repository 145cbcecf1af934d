"""The files that ship beside the code, at the same paths for pip and for colcon."""

from pathlib import Path

from setuptools import setup


def shared(source: str, target: str) -> list[tuple[str, list[str]]]:
    return [
        (str(Path(target, path.parent.relative_to(source))), [str(path)])
        for path in sorted(Path(source).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]


setup(
    python_requires=">=3.10",  # Here, because colcon cannot read it from setup.cfg.
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/sayfly"]),
        ("share/sayfly", ["package.xml"]),
        *shared("config", "share/sayfly/config"),
        *shared("launch", "share/sayfly/launch"),
        *shared("benchmarks/commands", "share/sayfly/benchmarks/commands"),
        *shared("ros2_ws/src", "share/sayfly/ros2_ws/src"),
        *shared("script/nodes", "lib/sayfly"),
    ],
)
