"""A Python that cannot see this environment, as the one that runs `ros2` and `colcon` cannot."""

import os
import subprocess
import venv


def system_environment(folder):
    """The variables of a shell in which that Python is `python3`."""
    venv.create(folder, symlinks=True)
    environment = {**os.environ, "PATH": f"{folder}/bin:{os.defpath}"}
    for name in ("VIRTUAL_ENV", "SAYFLY_PYTHON"):
        environment.pop(name, None)
    probe = subprocess.run(
        ["python3", "-c", "import pydantic"], env=environment, capture_output=True
    )
    assert b"ModuleNotFoundError" in probe.stderr
    return environment
