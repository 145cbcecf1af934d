"""The GPU's path on the CPU. A stand-in records and replays operations, as a CUDA graph does."""

from contextlib import nullcontext
from unittest.mock import Mock

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode, _get_current_dispatch_mode
from torch.utils._pytree import tree_leaves, tree_map

from sayfly import Interpreter
from sayfly.embedding import loading
from sayfly.embedding.encoders import cuda
from sayfly.language import reader
from sayfly.settings import load_settings

ORDERS = [
    "go left two meters",
    "do not land",
    "circle the shed at four meters, photograph it from all sides, then come back and land slowly",
]


class Graph(TorchDispatchMode):
    replays = 0

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        result = operation(*args, **kwargs or {})
        if isinstance(result, bool | int | float):
            raise RuntimeError(f"{operation} reads a value back while a graph is captured")
        self.calls.append((operation, args, kwargs or {}, result))
        return result

    def replay(self):
        Graph.replays += 1
        fresh = {}
        for operation, args, kwargs, recorded in self.calls:
            args, kwargs = tree_map(lambda value: fresh.get(id(value), value), (args, kwargs))
            result = operation(*args, **kwargs)
            fresh.update(zip(map(id, tree_leaves(recorded)), tree_leaves(result), strict=True))
        recorded.copy_(result)


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setattr(loading, "has_gpu", lambda: True)
    monkeypatch.setattr(cuda, "SHAPES", ((1, 16), (1, 32)))
    for owner in (torch.Tensor, torch.nn.Module):
        monkeypatch.setattr(owner, "cuda", lambda self: self)
    monkeypatch.setattr(
        torch.cuda, "is_current_stream_capturing", lambda: bool(_get_current_dispatch_mode())
    )
    stand_ins = Mock(CUDAGraph=Graph, graph=lambda graph: graph, stream=nullcontext)
    monkeypatch.setattr(cuda, "torch", Mock(wraps=torch, cuda=stand_ins))


def test_the_whole_reader_is_one_captured_graph_and_reads_as_on_the_cpu(
    interpreter, gpu, monkeypatch
):
    # Encoding every phrase in half precision would take minutes here, so those of the CPU serve.
    cached, backend = reader.cached_vectors, interpreter.backend
    monkeypatch.setattr(
        reader,
        "cached_vectors",
        lambda make, source, _, texts: cached(make, source, backend, texts),
    )
    on_the_gpu = Interpreter(load_settings())
    assert on_the_gpu.backend == "CUDA, half precision, captured graphs"
    for order in ORDERS:
        before = Graph.replays
        assert on_the_gpu.interpret(order).plan == interpreter.interpret(order).plan
        assert Graph.replays == before + 1
