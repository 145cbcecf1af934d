"""The files that ship beside the code, at the same paths for pip and for colcon."""

from pathlib import Path

from setuptools import setup
from setuptools.dist import Distribution


class InstallData(Distribution().get_command_class("install_data")):
    """Also tells colcon's copies of the node executables where the checkout's environment is."""

    def run(self) -> None:
        super().run()
        python = Path(__file__).resolve().parent / ".venv/bin/python"
        if python.exists():
            record = Path(self.install_dir, "lib/sayfly/checkout-python.txt")
            record.write_text(str(python))
            self.outfiles.append(str(record))


def shared(source: str, target: str) -> list[tuple[str, list[str]]]:
    return [
        (str(Path(target, path.parent.relative_to(source))), [str(path)])
        for path in sorted(Path(source).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]


setup(
    python_requires=">=3.10",  # Here, because colcon cannot read it from setup.cfg.
    cmdclass={"install_data": InstallData},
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
