"""Train on written and composed examples, then calibrate on examples that were held back."""

import logging
import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import normalize

from sayfly.embedding.adapter import AdapterInfo, save_adapter
from sayfly.embedding.encoder import Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.word_encoder import MAX_WORDS
from sayfly.language.labels import LABELS, TAGS
from sayfly.language.markup import read_utterances
from sayfly.language.matching import PhraseIndex, softmax
from sayfly.language.phrases import Phrase, built_in_phrases
from sayfly.training.reader.composition import Composer
from sayfly.training.reader.examples import Example, of_phrase, of_utterance, words_in
from sayfly.training.reader.network import DIMENSIONS, Network, tag_losses
from sayfly.training.reader.variation import Variation

_log = logging.getLogger(__name__)

_ONE_HELD_BACK_IN = 30
_REVISITED, _COMPOSED = 0.5, 0.16
"""Shares of the written examples: how many a later pass draws again, and any pass composes."""
_LEARNT, _UNLEARNT = 0.1, 0.5
"""An example is drawn by its last loss, held within these, so that time goes to the hard ones."""
_BATCH_TOKENS, _USUAL_BATCH = 512, 40
_RATE, _HEAD_RATE = 4e-4, 3e-3


@dataclass(frozen=True)
class Recipe:
    """The model, examples and options from which a reader is trained."""

    start: ModelSource
    """A stock model, or one with a reader to go on from."""
    examples: Sequence[Example]
    phrases: Sequence[Phrase]
    """Those that will choose the actions."""
    digest: str
    epochs: int
    """With none, only the heads are trained, for one pass."""
    seed: int


@dataclass(frozen=True)
class Calibration:
    """How accurate and how well calibrated a reader is, on parts held back from training."""

    phrases: int
    right: float
    temperature: float
    calibration_error: float
    """The mean gap between confidence and accuracy, over ten bands of confidence."""


def written_examples() -> list[Example]:
    examples = [*map(of_phrase, built_in_phrases()), *map(of_utterance, read_utterances())]
    return list(dict.fromkeys(example for example in examples if words_in(example)))


def adapt(recipe: Recipe, output: Path, own: Sequence[Example] = ()) -> Calibration:
    """`own` are the user's examples, of which none is held back."""
    torch.manual_seed(recipe.seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = Network(recipe.start, device)
    seen = [*(e for e in recipe.examples if not _is_held_back(words_in(e))), *own]
    known = [phrase for phrase in recipe.phrases if not _is_held_back(phrase.words)]
    if recipe.start.adapter:
        _aim_centres(network, known)
    _train(network, seen, recipe)
    held = [example for example in recipe.examples if _is_held_back(words_in(example))]
    calibration = _calibrate_labels(network, known, held)
    name, temperature = recipe.start.name, calibration.temperature
    info = AdapterInfo(name, temperature, recipe.digest, recipe.seed, TAGS)
    save_adapter(output, info, network.tensors(_tag_temperature(network, held)))
    return calibration


def _is_held_back(words: Sequence[str]) -> bool:
    """The same for any seed, so that a reader that goes on from another has not seen them."""
    return zlib.crc32(" ".join(words).encode()) % _ONE_HELD_BACK_IN == 0


def _train(network: Network, examples: Sequence[Example], recipe: Recipe) -> None:
    chance, passes = random.Random(recipe.seed), max(1, recipe.epochs)
    composer, variation = Composer(examples, chance), Variation(examples, chance)
    draws, body = np.random.default_rng(recipe.seed), network.model.transformer
    if not recipe.epochs:
        body.requires_grad_(False)
    heads = [*network.model.head.parameters(), network.centres]
    groups = [{"params": [w for w in body.parameters() if w.requires_grad]}, {"params": heads}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.0, fused=True)
    gentleness = 0.2 if recipe.start.adapter else 1.0
    sizes = [len(examples), *[int(_REVISITED * len(examples))] * (passes - 1)]
    last_losses, composed = np.ones(len(examples)), int(_COMPOSED * len(examples))
    total, seen = sum(sizes) + passes * composed, 0
    for number, size in enumerate(sizes):
        weights = last_losses.clip(_LEARNT, _UNLEARNT)
        picked = draws.choice(len(examples), size, replace=False, p=weights / weights.sum())
        drawn = [*map(variation.of, [*(examples[i] for i in picked), *composer.compose(composed)])]
        losses = np.zeros(len(drawn))
        for batch in _batches(drawn, network, chance):
            seen += len(batch)
            warmth = min(seen / total / 0.04, 1 - seen / total)
            for group, rate in zip(optimiser.param_groups, (_RATE, _HEAD_RATE), strict=True):
                group["lr"] = gentleness * rate * warmth
            losses[batch] = _step(network, optimiser, [drawn[i] for i in batch])
        last_losses[picked] = losses[:size]
        _log.info("Pass %d of %d: loss %.3f.", number + 1, passes, losses.mean())


def _step(network: Network, optimiser: torch.optim.Optimizer, batch: list[Example]) -> Vectors:
    """The loss of each example."""
    optimiser.zero_grad()
    losses = network.losses(network.batch(batch))
    (losses.sum() / _USUAL_BATCH).backward()  # type: ignore[no-untyped-call]
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimiser.step()
    return losses.detach().cpu().numpy()


def _batches(
    examples: Sequence[Example], network: Network, chance: random.Random
) -> list[list[int]]:
    """Of indices. A batch is of one length, so that no work goes to padding."""
    sized = [
        (network.length_of(e), i) for i, e in enumerate(examples) if len(words_in(e)) <= MAX_WORDS
    ]
    sized.sort(key=lambda pair: pair[0] + chance.random())
    batches: list[list[int]] = [[]]
    for size, index in sized:
        if batches[-1] and (len(batches[-1]) + 1) * size > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(index)
    chance.shuffle(batches)
    return batches


@torch.no_grad()
def _vectors(network: Network, examples: Sequence[Example]) -> Vectors:
    """Of each part."""
    starts = range(0, len(examples), 64)
    parts = [network(network.batch(examples[i : i + 64]))[1] for i in starts]
    return normalize(torch.cat(parts)[:, :DIMENSIONS]).cpu().numpy()


def _aim_centres(network: Network, phrases: Sequence[Phrase]) -> None:
    """A file keeps no centres, so each is put back in the middle of its phrases."""
    vectors = torch.from_numpy(_vectors(network, [*map(of_phrase, phrases)]))
    labels = torch.tensor([LABELS.index(phrase.label) for phrase in phrases])
    sums = torch.zeros(len(LABELS), DIMENSIONS).index_add(0, labels, vectors)
    network.centres.data.copy_(normalize(sums))


def _calibrate_labels(network: Network, known: list[Phrase], held: list[Example]) -> Calibration:
    index = PhraseIndex(known, _vectors(network, [*map(of_phrase, known)]), temperature=1)
    scores = index.scores(_vectors(network, held))
    wanted = np.array([index.labels.index(piece.label) for example in held for piece in example])
    temperature = min(
        np.geomspace(0.005, 0.5, 120),
        key=lambda t: -np.log(softmax(scores / t)[np.arange(len(wanted)), wanted] + 1e-12).mean(),
    )
    confidence, right = softmax(scores / temperature).max(axis=1), scores.argmax(axis=1) == wanted
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), weights=confidence - right)
    error = float(np.abs(gaps).sum() / len(wanted))
    return Calibration(len(wanted), float(right.mean()), round(float(temperature), 4), error)


@torch.no_grad()
def _tag_temperature(network: Network, held: list[Example]) -> float:
    batches = [network.batch(held[i : i + 64]) for i in range(0, len(held), 64)]
    outputs = [(batch, *network(batch)) for batch in batches]
    return float(
        min(
            np.geomspace(0.5, 4, 30),
            key=lambda t: sum(
                tag_losses(b, rows / t, parts / t).sum().item() for b, rows, parts in outputs
            ),
        )
    )
