"""The encoder with its heads, and the losses that train them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch.nn import functional

from sayfly.embedding.adapter import CHANGE, HEAD, HEAD_BIAS
from sayfly.embedding.encoder import Vectors, padded
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel
from sayfly.embedding.word_encoder import WordPieces
from sayfly.language.labels import FLAGS, LABELS, LINKS, NO_ORDERS, OWN_FLAGS, ROLES, TAGS
from sayfly.training.reader.examples import Example, words_in

DIMENSIONS = 64
_SCALE, _MARGIN = 14.0, 0.15
_UNUSED = -100
_FROZEN = re.compile(r"^(embeddings|pooler)\.|\blayer\.[01]\.")


@dataclass(frozen=True)
class Batch:
    """Examples as tensors. All their words are numbered in one row, and so are their parts."""

    ids: torch.Tensor
    mask: torch.Tensor
    positions: torch.Tensor
    """Of each word, among the tokens of all the rows."""
    owners: torch.Tensor
    """The part of each word."""
    examples: torch.Tensor
    """The example of each part."""
    starts: torch.Tensor
    roles: torch.Tensor
    labels: torch.Tensor
    flags: torch.Tensor
    """1 or 0 for each flag of each part, and below zero for a flag that it cannot have."""


class Network(torch.nn.Module):
    """Gives a vector and tags for each word. Its embeddings and lowest layers stay fixed."""

    def __init__(self, source: ModelSource, device: str) -> None:
        super().__init__()
        self.model = model = TorchModel(source, traceable=True)  # Fused attention is slow to train.
        self._pieces, self._device = WordPieces(model.tokenizer), device
        stock = TorchModel(ModelSource(source.model)).transformer
        for name, weight in model.transformer.named_parameters():
            weight.requires_grad_(not _FROZEN.search(name))
        self._stock = {
            name: stock.get_parameter(name).detach()
            for name, weight in model.transformer.named_parameters()
            if weight.requires_grad
        }
        if not model.is_per_token:
            model.head = torch.nn.Linear(stock.config.hidden_size, DIMENSIONS + len(TAGS))
            model.head.bias.data[DIMENSIONS:] = torch.tensor(
                [3.0 if t == "role:" else -3.0 for t in TAGS]
            )
            model.is_per_token = True
        self.centres = torch.nn.Parameter(0.05 * torch.randn(len(LABELS), DIMENSIONS))
        self.to(device)

    def length_of(self, example: Example) -> int:
        return len(self._pieces.of(words_in(example))[0])

    def batch(self, examples: Sequence[Example]) -> Batch:
        cut = [self._pieces.of(words_in(example)) for example in examples]
        ids, mask = padded([row for row, _ in cut])
        pieces = [piece for example in examples for piece in example]
        columns = (
            ids,
            mask,
            [row * ids.shape[1] + at for row, (_, starts) in enumerate(cut) for at in starts],
            [number for number, piece in enumerate(pieces) for _ in piece.words],
            [number for number, example in enumerate(examples) for _ in example],
            [float(i == 0) for piece in pieces for i in range(len(piece.words))],
            [_UNUSED if p.label in NO_ORDERS else ROLES.index(r) for p in pieces for r in p.roles],
            [LABELS.index(piece.label) for piece in pieces],
            [_flag_row(piece.label, piece.flags) for piece in pieces],
        )
        return Batch(*(torch.as_tensor(column).to(self._device) for column in columns))

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """A row for each word, and the mean row of each part."""
        is_quick = self._device == "cuda" or torch.cpu._is_avx512_bf16_supported()
        with torch.autocast(self._device, torch.bfloat16, enabled=is_quick):
            rows = self.model(batch.ids, batch.mask).flatten(0, 1)[batch.positions]
        members = functional.one_hot(batch.owners).T.float()
        return rows, members @ rows / members.sum(dim=1, keepdim=True)

    def losses(self, batch: Batch) -> torch.Tensor:
        """One for each example."""
        rows, parts = self(batch)
        cosines = functional.normalize(parts[:, :DIMENSIONS]) @ functional.normalize(self.centres).T
        cosines = cosines - _MARGIN * functional.one_hot(batch.labels, len(LABELS))
        of_labels = functional.cross_entropy(_SCALE * cosines, batch.labels, reduction="none")
        of_parts = of_labels + tag_losses(batch, rows, parts)
        return of_parts.new_zeros(len(batch.ids)).index_add(0, batch.examples, of_parts)

    def tensors(self, tag_temperature: float = 1.0) -> dict[str, Vectors]:
        head, transformer = self.model.head.state_dict(), self.model.transformer
        scale = torch.tensor([1.0] * DIMENSIONS + [1 / tag_temperature] * len(TAGS))
        weights = {
            HEAD: head["weight"].cpu() * scale[:, None],
            HEAD_BIAS: head["bias"].cpu() * scale,
        }
        for name, stock in self._stock.items():
            weights[name + CHANGE] = transformer.get_parameter(name).detach().cpu() - stock
        return {name: weight.numpy() for name, weight in weights.items()}


def tag_losses(batch: Batch, rows: torch.Tensor, parts: torch.Tensor) -> torch.Tensor:
    """One for each part, summed over its cuts, roles and flags."""
    starts, roles = rows[:, DIMENSIONS], rows[:, DIMENSIONS + 1 : -len(FLAGS)]
    binary = partial(functional.binary_cross_entropy_with_logits, reduction="none")
    of_roles = functional.cross_entropy(roles, batch.roles, ignore_index=_UNUSED, reduction="none")
    of_flags = binary(parts[:, -len(FLAGS) :], batch.flags.relu(), batch.flags >= 0).sum(dim=1)
    return of_flags.index_add(0, batch.owners, binary(starts, batch.starts) + of_roles)


def _flag_row(label: str, flags: frozenset[str]) -> list[float]:
    possible = () if label in NO_ORDERS else (*LINKS, *OWN_FLAGS.get(label, ()))
    return [float(flag in flags) if flag in possible else -1.0 for flag in FLAGS]
