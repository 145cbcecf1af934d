"""The baseline: the action of the nearest label in the stock space, and nothing else."""

from pathlib import Path

from sayfly.embedding.loading import open_encoder
from sayfly.errors import SayflyError
from sayfly.language.interpretation import Interpretation
from sayfly.language.matching import Candidate
from sayfly.language.phrases import read_usable
from sayfly.language.readback import read_back
from sayfly.paths import config_dir
from sayfly.plan import ACTIONS, Step
from sayfly.settings import Settings


class NearestLabelMethod:
    """It reads no amounts and never refuses, so it is for experiments and not for flying."""

    def __init__(self, settings: Settings) -> None:
        path = Path(settings.language.labels or config_dir() / "labels/nine.yaml").expanduser()
        self._labels = read_usable(path, list(ACTIONS))
        if not self._labels:
            raise SayflyError(f"{path} holds no labels.")
        self.encoder = open_encoder(settings.encoder)
        self._vectors = self.encoder.encode([label for _, label in self._labels])

    def interpret(self, text: str) -> Interpretation:
        cosines = self._vectors @ self.encoder.encode([text])[0]
        candidates = tuple(
            Candidate(self._labels[i][0], self._labels[i][1], round(float(cosines[i]), 4))
            for i in cosines.argsort()[:-4:-1]
        )
        plan = (Step(candidates[0].action),)
        return Interpretation(
            text,
            "accepted",
            "ok",
            read_back(plan),
            plan,
            confidence=candidates[0].score,
            candidates=candidates,
        )
