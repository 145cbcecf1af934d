"""Fine-tune an encoder on the lessons, beside a frozen copy that says where things were."""

import copy
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel
from sayfly.errors import SayflyError
from sayfly.evaluation.geometry.items import Items
from sayfly.language.phrases import load_phrases
from sayfly.training.geometry import losses
from sayfly.training.geometry.lessons import Lesson, Lessons
from sayfly.training.geometry.lexicon import Lexicon

_log = logging.getLogger(__name__)

_WEIGHTS = {"polarity": 1.0, "alignment": 0.2, "analogy": 0.4, "retention": 2.0}
_RATE = 2e-4
_WORD_RATE = 1e-3
_CHUNK = 28
_AXIS_LESSONS = 10
_REPORTS = 20


@dataclass(frozen=True)
class Recipe:
    """The model, material and options with which an encoder's geometry is trained."""

    model: str
    lexicon: Lexicon
    own: Items
    steps: int
    seed: int
    device: str


def train(recipe: Recipe) -> tuple[TorchModel, dict[str, float]]:
    """The trained model, and each loss as it was near the end."""
    torch.manual_seed(recipe.seed)
    # Left in evaluation mode: dropout's noise would be larger than the drift that is held down.
    model = TorchModel(ModelSource(recipe.model)).to(_device(recipe.device))
    frozen = copy.deepcopy(model).requires_grad_(False)
    lessons = Lessons(recipe.lexicon, recipe.own, _anchors(model), recipe.seed)
    contrasts = [c for _ in range(_AXIS_LESSONS) for c in lessons.draw().contrasts]
    axis = losses.polarity_axis(contrasts, _place(frozen, [t for c in contrasts for t in c.poles]))
    optimiser = _optimiser(model)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * recipe.steps), 1 - step / recipe.steps)
    )
    began, recent, means = time.monotonic(), [], {}
    for step in range(1, recipe.steps + 1):
        parts = _losses(lessons.draw(), model, frozen, axis)
        optimiser.zero_grad()
        total = torch.stack([_WEIGHTS[name] * loss for name, loss in parts.items()]).sum()
        total.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append({name: loss.item() for name, loss in parts.items()})
        if step % max(1, recipe.steps // _REPORTS) == 0 or step == recipe.steps:
            means = {name: sum(one[name] for one in recent) / len(recent) for name in parts}
            recent = []
            _log.info(
                "Step %d of %d, %.0f min left: %s.",
                step,
                recipe.steps,
                (time.monotonic() - began) / step * (recipe.steps - step) / 60,
                ", ".join(f"{name} {mean:.3f}" for name, mean in means.items()),
            )
    return model.cpu(), means


def _device(wanted: str) -> str:
    if wanted == "cuda" and not torch.cuda.is_available():
        raise SayflyError("encoder.device is cuda, but torch finds no GPU.")
    return "cuda" if wanted in ("auto", "cuda") and torch.cuda.is_available() else "cpu"


def _optimiser(model: TorchModel) -> torch.optim.Optimizer:
    """A word's own vector is seen in few steps, so it must learn more from each."""
    words = [m.weight for m in model.modules() if isinstance(m, torch.nn.Embedding)]
    table = max(words, key=len)
    rest = [weight for weight in model.parameters() if weight is not table]
    groups = [{"params": rest, "lr": _RATE}, {"params": [table], "lr": _WORD_RATE}]
    return torch.optim.AdamW(groups, weight_decay=0, fused=True)


def _anchors(model: TorchModel) -> tuple[list[str], list[str]]:
    """Words of the encoder's own vocabulary, and the built-in phrases."""
    tokens = (token.lstrip("\u2581\u0120") for token in model.sentence_model.tokenizer.get_vocab())
    words = sorted({token for token in tokens if token.isalpha() and len(token) > 2})
    return words, sorted({phrase.text for phrase in load_phrases()})


def _losses(
    lesson: Lesson, model: TorchModel, frozen: TorchModel, axis: torch.Tensor
) -> dict[str, torch.Tensor]:
    held = losses.held_texts(lesson)
    original = _place(frozen, held + [text for c in lesson.contrasts for text in c.subject])
    space = _place(model, losses.moved_texts(lesson))
    return {
        "polarity": losses.polarity_displacement(lesson, space, original, axis),
        "alignment": losses.semantic_alignment(lesson.alignments, space),
        "analogy": losses.analogical_coherence(lesson.analogies, space),
        "retention": losses.retention(held, space, original),
    }


def _place(model: TorchModel, texts: Sequence[str]) -> losses.Space:
    """In chunks of like length, so that little work goes to padding."""
    texts = list(dict.fromkeys(texts))
    ids, mask = (part.to(model.sentence_model.device) for part in model.tokenize(texts))
    space: dict[str, torch.Tensor] = {}
    for rows in torch.split(mask.sum(dim=1).argsort(stable=True), _CHUNK):
        used = mask[rows].any(dim=0)
        vectors = model(ids[rows][:, used], mask[rows][:, used])
        space.update(zip((texts[row] for row in rows.tolist()), vectors, strict=True))
    return space
