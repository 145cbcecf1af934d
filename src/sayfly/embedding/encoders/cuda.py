"""Half precision on a GPU. Short inputs replay a captured graph, one for each padded shape."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from sayfly.embedding.encoder import Ids, Vectors, encode_by_length
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel
from sayfly.errors import SayflyError

_log = logging.getLogger(__name__)

SHAPES = ((1, 16), (1, 32), (1, 64), (1, 128), (4, 16), (4, 32), (16, 16), (16, 64))
"""Rows and tokens, smallest first."""


@dataclass(frozen=True)
class _Graph:
    graph: torch.cuda.CUDAGraph
    ids: torch.Tensor
    mask: torch.Tensor
    vectors: torch.Tensor


class CudaEncoder:
    """Encodes sentences on an NVIDIA GPU, in half precision."""

    def __init__(self, source: ModelSource) -> None:
        if not torch.cuda.is_available():
            raise SayflyError(f"torch {torch.__version__} cannot use a CUDA device here.")
        self._model = TorchModel(source, traceable=True).half().cuda()
        self.tokenizer = self._model.tokenizer
        self._lock = threading.Lock()  # A graph's buffers serve one call at a time.
        self._graphs: dict[tuple[int, int], _Graph] = {}
        self.backend = "CUDA, half precision"
        try:
            self._graphs = {shape: self._capture(shape) for shape in SHAPES}
            self.backend += ", captured graphs"
        except RuntimeError as error:
            _log.warning("This model cannot be captured as a CUDA graph: %s", error)
        if not torch.from_numpy(self.encode(["take off"])).isfinite().all():
            raise SayflyError(f"{source.name} overflows in half precision.")

    def encode(self, texts: Sequence[str]) -> Vectors:
        return encode_by_length(texts, lambda batch: self._run(*self._model.tokenize(batch)), 256)

    def run(self, ids: Ids, mask: Ids) -> Vectors:
        return self._run(torch.from_numpy(ids), torch.from_numpy(mask))

    def _run(self, ids: torch.Tensor, mask: torch.Tensor) -> Vectors:
        with self._lock, torch.inference_mode():
            return self._replay(ids, mask)

    def _replay(self, ids: torch.Tensor, mask: torch.Tensor) -> Vectors:
        shape, count = smallest_shape(*ids.shape), len(ids)
        if shape is None or shape not in self._graphs:
            vectors: torch.Tensor = self._model(ids.cuda(), mask.cuda())
            return vectors.cpu().numpy()
        captured = self._graphs[shape]
        ids, mask = pad_to(shape, ids, mask)
        captured.ids.copy_(ids)
        captured.mask.copy_(mask)
        captured.graph.replay()
        return captured.vectors[:count].cpu().numpy()

    @torch.inference_mode()
    def _capture(self, shape: tuple[int, int]) -> _Graph:
        # A padded sample, so that no shortcut for a full mask is recorded.
        ids, mask = (part.cuda() for part in pad_to(shape, *self._model.tokenize(["up"])))
        stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(3):  # Libraries allocate on their first calls, which cannot be captured.
                self._model(ids, mask)
        torch.cuda.current_stream().wait_stream(stream)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            vectors = self._model(ids, mask)
        return _Graph(graph, ids, mask, vectors)


def smallest_shape(rows: int, tokens: int) -> tuple[int, int] | None:
    return next((shape for shape in SHAPES if rows <= shape[0] and tokens <= shape[1]), None)


def pad_to(
    shape: tuple[int, int], ids: torch.Tensor, mask: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Spare rows repeat the last one, because a row with no tokens pools to NaN."""
    rows = torch.arange(shape[0]).clamp(max=len(ids) - 1)
    padding = (0, shape[1] - ids.shape[1])
    pad = torch.nn.functional.pad
    return pad(ids[rows], padding), pad(mask[rows], padding)
