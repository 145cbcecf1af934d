import numpy as np

from sayfly.embedding import loading
from sayfly.settings import load_settings


def test_a_gpu_that_fails_in_flight_gives_way_to_the_cpu(monkeypatch):
    class LostGpu:
        backend, tokenizer = "CUDA", None

        def __init__(self, source):
            pass

        def encode(self, texts):
            raise RuntimeError("CUDA error: unspecified launch failure")

    settings = load_settings().encoder
    on_the_cpu = loading.open_encoder(settings.model_copy(update={"device": "cpu"}))
    monkeypatch.setattr(loading, "has_gpu", lambda: True)
    monkeypatch.setattr("sayfly.embedding.encoders.cuda.CudaEncoder", LostGpu)
    encoder = loading.open_encoder(settings)
    assert encoder.backend == "CUDA"
    assert np.allclose(encoder.encode(["go up"]), on_the_cpu.encode(["go up"]))
    assert encoder.backend == on_the_cpu.backend
