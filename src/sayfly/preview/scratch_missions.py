"""The user's missions as a preview sees them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sayfly.missions.file import Mission, MissionFile
from sayfly.missions.folder import MissionFolder, key_of


class ScratchMissions(MissionFolder):
    """Reads the user's missions, and keeps what is saved in a folder that it throws away."""

    def __init__(self) -> None:
        super().__init__()
        self._scratch: TemporaryDirectory[str] | None = None

    def files(self) -> list[Path]:
        saved = MissionFolder(Path(self._scratch.name)).files() if self._scratch else []
        return sorted({path.name: path for path in (*super().files(), *saved)}.values())

    def save(self, mission: Mission, may_replace: bool = False) -> Path:
        old = self.find(mission.name)
        self._scratch = self._scratch or TemporaryDirectory(prefix="sayfly-preview-")
        path = Path(self._scratch.name, old.name if old else f"{key_of(mission.name)}.yaml")
        MissionFile(path).write(mission)
        return path

    def forget_saved(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
        self._scratch = None
