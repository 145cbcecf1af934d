import numpy as np
import pytest

from sayfly.evaluation.speech.sound_quality import assess
from sayfly.speech.audio import RATE
from sayfly.speech.noise import noise_for, rotor_noise
from tests.support.sound import said

pytestmark = pytest.mark.untimed


def far(speech):
    """In a room whose echo takes 0.6 s to fall 60 dB, and is louder than the voice itself."""
    echo = np.random.default_rng(0).standard_normal(RATE // 2) * np.logspace(0, -2.5, RATE // 2)
    echo[0] = np.linalg.norm(echo) / 2
    return np.convolve(speech, echo / np.linalg.norm(echo))[: len(speech)]


@pytest.fixture(scope="module")
def orders():
    return [np.pad(said(text), RATE // 4) for text in ("take off", "climb to five meters", "land")]


@pytest.mark.parametrize(
    ("spoil", "snr_db", "cures"),
    [
        (np.array, 40, {}),
        (lambda speech: speech / 50, 40, {"level": "Raise the input volume"}),
        (lambda speech: (speech * 8).clip(-1, 1), 40, {"clipping": "Lower the input volume"}),
        (lambda speech: (speech * 8).clip(-1, 1) / 5, 40, {"clipping": "Lower the input volume"}),
        (np.array, 5, {"noise": "Move away", "distance": "Noise hides"}),
        (far, 40, {"distance": "Bring the microphone"}),
    ],
    ids=["good", "quiet", "clipped", "clipped below full scale", "noisy", "far"],
)
def test_each_fault_gets_its_own_cure(orders, spoil, snr_db, cures):
    chance, takes = np.random.default_rng(1), [spoil(order) for order in orders]
    room = noise_for(takes[0], rotor_noise(1, chance), snr_db, 4 * RATE, chance)
    findings = {f.check: f for f in assess(room, [take + room[: len(take)] for take in takes])}
    assert {check for check, f in findings.items() if f.status != "ok"} == set(cures), findings
    for check, cure in cures.items():
        assert cure in findings[check].cure
    assert float(findings["noise"].detail.split()[3]) == pytest.approx(snr_db, abs=3)
