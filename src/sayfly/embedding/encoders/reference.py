"""Plain sentence-transformers: slow, and what the other back ends must agree with."""

from collections.abc import Sequence

import torch

from sayfly.embedding.encoder import Ids, Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel


class ReferenceEncoder:
    """Encodes with plain sentence-transformers, which the faster back ends must match."""

    backend = "sentence-transformers"

    def __init__(self, source: ModelSource) -> None:
        self._model = TorchModel(source)
        self.tokenizer = self._model.tokenizer

    def run(self, ids: Ids, mask: Ids) -> Vectors:
        with torch.inference_mode():
            vectors: Vectors = self._model(torch.from_numpy(ids), torch.from_numpy(mask)).numpy()
            return vectors

    def encode(self, texts: Sequence[str]) -> Vectors:
        with torch.inference_mode():
            embeddings = self._model.sentence_model.encode(
                list(texts), convert_to_tensor=True, show_progress_bar=False
            )
            return self._model.project(embeddings).numpy()
