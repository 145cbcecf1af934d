"""An encoder with trainable low-rank changes and a head."""

from collections.abc import Sequence

import torch

from sayfly.embedding.adapter import HEAD
from sayfly.embedding.encoder import Vectors, encode_by_length
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel, linear_layers

DIMENSIONS = 64
_MAX_RANK = 32
_MAX_NUMBERS = 2_300_000
"""In half precision, this keeps the file under 5 MB whatever the encoder."""


class LayerChange(torch.nn.Module):
    """The two small trainable matrices whose product is added to one layer's weights."""

    def __init__(self, layer: torch.nn.Linear, rank: int) -> None:
        super().__init__()
        self.down = torch.nn.Linear(layer.in_features, rank, bias=False)
        self.up = torch.nn.Linear(rank, layer.out_features, bias=False)
        torch.nn.init.zeros_(self.up.weight)
        layer.register_forward_hook(
            lambda _, inputs, output: output + self.up(self.down(inputs[0]))
        )


class LowRankModel(torch.nn.Module):
    """An encoder in training, of which only the low-rank changes and the head learn."""

    def __init__(self, source: ModelSource) -> None:
        super().__init__()
        self.encoder = TorchModel(source).requires_grad_(False)
        layers = linear_layers(self.encoder.sentence_model)
        per_rank = sum(layer.in_features + layer.out_features for layer in layers.values())
        rank = max(1, min(_MAX_RANK, _MAX_NUMBERS // max(1, per_rank)))
        self._names = list(layers)
        self.changes = torch.nn.ModuleList(LayerChange(layer, rank) for layer in layers.values())
        width = self.encoder(*self.encoder.tokenize(["up"])).shape[1]
        self.head = torch.nn.Linear(width, DIMENSIONS, bias=False)

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        """Before the head."""
        ids, mask = (part.to(self.head.weight.device) for part in self.encoder.tokenize(texts))
        embeddings: torch.Tensor = self.encoder(ids, mask)
        return embeddings

    def project(self, embeddings: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(self.head(embeddings), dim=-1)

    @torch.no_grad()
    def embed_all(self, texts: Sequence[str]) -> torch.Tensor:
        self.eval()
        vectors = encode_by_length(texts, lambda batch: self.embed(batch).cpu().numpy(), 128)
        return torch.from_numpy(vectors).to(self.head.weight.device)

    def tensors(self) -> dict[str, Vectors]:
        weights = {HEAD: self.head.weight}
        for name, change in zip(self._names, self.changes, strict=True):
            weights |= {f"{name}.{key.split('.')[0]}": w for key, w in change.named_parameters()}
        return {name: weight.detach().cpu().numpy() for name, weight in weights.items()}
