import onnxruntime
import pytest

from sayfly.speech.moonshine import loading

CUDA = "CUDAExecutionProvider"


@pytest.mark.filterwarnings("ignore:Specified provider")
@pytest.mark.skipif(CUDA in onnxruntime.get_available_providers(), reason="CUDA may work here")
def test_a_silent_fall_to_the_cpu_is_announced(monkeypatch):
    loading.open_model(loading.DEFAULT_MODEL, "cpu")
    warnings = []
    monkeypatch.setattr(loading._log, "warning", lambda text, why: warnings.append(text % why))
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA])
    monkeypatch.setattr(loading, "has_gpu", lambda: True)
    # Any model shows it, and a float one would take a minute to convert.
    monkeypatch.setattr(loading, "_converted", lambda name, _: loading.converted_folder(name))
    loading.open_model(loading.DEFAULT_MODEL, "auto")
    (warning,) = warnings
    assert "on the CPU" in warning
    assert "could not load CUDA" in warning
