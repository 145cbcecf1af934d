"""Pull each label's phrases toward a direction of its own, then calibrate on unseen phrases."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from sayfly.embedding.adapter import AdapterInfo, save_adapter
from sayfly.embedding.model_source import ModelSource
from sayfly.language.labels import LABELS
from sayfly.language.matching import PhraseIndex, softmax
from sayfly.language.phrases import Phrase
from sayfly.training.adapter.examples import Examples
from sayfly.training.adapter.low_rank import DIMENSIONS, LowRankModel

_log = logging.getLogger(__name__)

_HELD_BACK = 0.05
_BATCH = 48
_SCALE = 14.0
_MARGIN = 0.15
_RATE = 1.5e-3
_HEAD_STEPS = 300


@dataclass(frozen=True)
class Recipe:
    """The model, phrases and options from which an adapter is trained."""

    model: str
    phrases: Sequence[Phrase]
    digest: str
    epochs: int
    """With none, only the head is trained, on the frozen encoder."""
    seed: int


@dataclass(frozen=True)
class Calibration:
    """How accurate and how well calibrated an adapter is, on phrases held back from training."""

    phrases: int
    right: float
    temperature: float
    calibration_error: float
    """The mean gap between confidence and accuracy, over ten bands of confidence."""


def adapt(recipe: Recipe, output: Path) -> Calibration:
    phrases, epochs, seed = recipe.phrases, recipe.epochs, recipe.seed
    torch.manual_seed(seed)
    chance = random.Random(seed)
    held = set(chance.sample(range(len(phrases)), int(_HELD_BACK * len(phrases))))
    seen = [phrase for i, phrase in enumerate(phrases) if i not in held]
    source = ModelSource(recipe.model)
    network = LowRankModel(source).to("cuda" if torch.cuda.is_available() else "cpu")
    centres = torch.nn.Parameter(
        0.05 * torch.randn(len(LABELS), DIMENSIONS).to(network.head.weight)
    )
    examples = Examples(seen, seed)
    # The head goes first, so that its random start does not bend the encoder.
    _train_head(network, centres, examples.draw())
    _train_all(network, centres, [_batches(examples.draw(), chance) for _ in range(epochs)], _RATE)
    unseen = [phrases[i] for i in sorted(held)]
    calibration = _calibrate(network, seen, unseen)
    if epochs:
        _log.info("Learning the phrases that were held back.")
        mixed = [
            [*unseen, *unseen, *chance.sample(examples.draw(), 4 * len(unseen))] for _ in range(2)
        ]
        _train_all(network, centres, [_batches(part, chance) for part in mixed], _RATE / 5)
    info = AdapterInfo(source.name, calibration.temperature, recipe.digest, seed)
    save_adapter(output, info, network.tensors())
    return calibration


def _loss(vectors: torch.Tensor, centres: torch.Tensor, batch: Sequence[Phrase]) -> torch.Tensor:
    wanted = torch.tensor([LABELS.index(phrase.label) for phrase in batch], device=vectors.device)
    cosines = vectors @ torch.nn.functional.normalize(centres, dim=-1).T
    cosines = cosines - _MARGIN * torch.nn.functional.one_hot(wanted, len(LABELS))
    return torch.nn.functional.cross_entropy(_SCALE * cosines, wanted)


def _train_head(network: LowRankModel, centres: torch.nn.Parameter, phrases: list[Phrase]) -> None:
    _log.info("Fitting the head to %d examples.", len(phrases))
    embeddings = network.embed_all([phrase.masked for phrase in phrases])
    optimiser = torch.optim.AdamW([network.head.weight, centres], lr=1e-2, weight_decay=0.05)
    for _ in range(_HEAD_STEPS):
        rows = torch.randint(len(phrases), (1024,)).tolist()
        loss = _loss(network.project(embeddings[rows]), centres, [phrases[i] for i in rows])
        _step(optimiser, loss)


def _train_all(
    network: LowRankModel,
    centres: torch.nn.Parameter,
    passes: list[list[list[Phrase]]],
    rate: float,
) -> None:
    steps = max(1, sum(map(len, passes)))
    weights = [*network.changes.parameters(), network.head.weight, centres]
    optimiser = torch.optim.AdamW(weights, lr=rate, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * steps), 1 - step / steps)
    )
    network.train()
    for number, batches in enumerate(passes, 1):
        total = 0.0
        for batch in batches:
            vectors = network.project(network.embed([phrase.masked for phrase in batch]))
            total += _step(optimiser, _loss(vectors, centres, batch))
            schedule.step()
        _log.info("Pass %d of %d: loss %.3f.", number, len(passes), total / len(batches))


def _step(optimiser: torch.optim.Optimizer, loss: torch.Tensor) -> float:
    optimiser.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1.0)
    optimiser.step()
    return loss.item()


def _batches(phrases: list[Phrase], chance: random.Random) -> list[list[Phrase]]:
    """Of roughly one length each, which halves the padding."""
    phrases = sorted(phrases, key=lambda phrase: len(phrase.masked) * chance.uniform(0.85, 1.15))
    batches = [phrases[start : start + _BATCH] for start in range(0, len(phrases), _BATCH)]
    chance.shuffle(batches)
    return batches


def _calibrate(network: LowRankModel, seen: list[Phrase], held: list[Phrase]) -> Calibration:
    with torch.no_grad():
        known, unknown = (
            network.project(network.embed_all([phrase.masked for phrase in part])).cpu().numpy()
            for part in (seen, held)
        )
    index = PhraseIndex(seen, known, temperature=1)
    scores = index.scores(unknown)
    wanted = np.array([index.labels.index(phrase.label) for phrase in held])
    temperature = min(
        np.geomspace(0.005, 0.5, 120),
        key=lambda t: -np.log(softmax(scores / t)[np.arange(len(held)), wanted] + 1e-12).mean(),
    )
    confidence, right = softmax(scores / temperature).max(axis=1), scores.argmax(axis=1) == wanted
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), weights=confidence - right)
    error = float(np.abs(gaps).sum() / len(held))
    return Calibration(len(held), float(right.mean()), round(float(temperature), 4), error)
