"""Train every layer of a small encoder on the lessons."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional

from sayfly.embedding.adapter import CHANGE, HEAD, AdapterInfo, save_adapter
from sayfly.embedding.encoder import padded
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel
from sayfly.knowledge.space import TEMPERATURE
from sayfly.training.knowledge.lessons import Lesson

_log = logging.getLogger(__name__)

_RATE, _HEAD_RATE = 2.5e-4, 5e-4
_KEPT = 0.65
"""Of the change. All of it would forget too much of what the lessons leave out."""


def train(
    start: ModelSource, lessons: Iterable[list[Lesson]], steps: int, seed: int, output: Path
) -> float:
    """`start` may have an adapter to go on from. Returns the last loss."""
    torch.manual_seed(seed)
    model = _trainable(start)
    stock = dict(TorchModel(ModelSource(start.model)).transformer.named_parameters())
    body = {name: w for name, w in model.transformer.named_parameters() if w.requires_grad}
    groups: list[dict[str, Any]] = [
        {"params": body.values()},
        {"params": model.head.parameters(), "lr": _HEAD_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, _RATE, weight_decay=0.0, fused=True)
    gentleness = 0.25 if start.adapter else 1.0
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: gentleness * min((step + 1) / 15, 1, 1.4 * (1 - step / steps))
    )
    trained = [weight for group in optimiser.param_groups for weight in group["params"]]
    losses, before = [], [weight.detach().clone() for weight in trained]
    for step, batch in zip(range(1, steps + 1), lessons, strict=False):
        vectors = _encode(model, [text for each in batch for text in each.questions + each.answers])
        loss = torch.stack([_loss(each, vectors) for each in batch]).sum()
        loss = loss / sum(len(each.questions) for each in batch)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 25 == 0 or step == steps:
            _log.info("Step %d of %d: loss %.3f.", step, steps, mean := sum(losses) / len(losses))
            losses.clear()
    for weight, first in zip(trained, before, strict=True):
        weight.data.lerp_(first, 1 - _KEPT)
    tensors = {name + CHANGE: weight.cpu() - stock[name] for name, weight in body.items()}
    tensors[HEAD] = model.head.state_dict()["weight"].cpu()
    arrays = {name: tensor.detach().numpy() for name, tensor in tensors.items()}
    save_adapter(output, AdapterInfo(start.name, TEMPERATURE, "", seed), arrays)
    return mean


def _trainable(start: ModelSource) -> TorchModel:
    model = TorchModel(start, traceable=True)
    for name, weight in model.transformer.named_parameters():
        weight.requires_grad_(not name.startswith(("embeddings.", "pooler.")))
    if not start.adapter:
        width = model(*model.tokenize(["a"])).shape[1]
        model.head = torch.nn.Linear(width, width, bias=False)
        torch.nn.init.eye_(model.head.weight)
    return model.to("cuda" if torch.cuda.is_available() else "cpu")


def _encode(model: TorchModel, texts: Sequence[str]) -> dict[str, torch.Tensor]:
    distinct, device = list(dict.fromkeys(texts)), next(model.parameters()).device
    ids, mask = model.tokenize(distinct)
    rows = sorted(zip(mask.sum(1).tolist(), distinct, ids.tolist(), strict=True))
    vectors: dict[str, torch.Tensor] = {}
    while rows:
        count = sum(length <= rows[0][0] * 1.25 for length, _, _ in rows)
        group, rows = rows[:count], rows[count:]
        inputs = padded([row[:length] for length, _, row in group])
        encoded = model(*(torch.from_numpy(part).to(device) for part in inputs))
        vectors |= zip((text for _, text, _ in group), encoded, strict=True)
    return vectors


def _loss(lesson: Lesson, vectors: dict[str, torch.Tensor]) -> torch.Tensor:
    questions, answers = (
        torch.stack([vectors[text] for text in texts])
        for texts in (lesson.questions, lesson.answers)
    )
    wanted = answers.new_tensor(
        [[right.get(a, 0) for a in lesson.answers] for right in lesson.right]
    )
    wanted /= wanted.sum(1, keepdim=True)
    offsets = wanted @ answers - questions
    # As in use, a question's own offset is no part of the mean.
    others = (offsets.sum(0) - offsets) / max(1, len(offsets) - 1)
    points = functional.normalize(questions + lesson.offset_weight * others)
    scores = points @ answers.T / TEMPERATURE - answers.new_tensor(lesson.log_shares or [0])
    is_itself = [[a == question for a in lesson.answers] for question in lesson.questions]
    scores = scores - 1e4 * answers.new_tensor(is_itself) * (wanted == 0)
    return functional.cross_entropy(scores, wanted, reduction="sum")
