"""Teach a tiny network to give the shipped reader's rows, for short sentences of common words."""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch.nn import functional

from sayfly.embedding.encoder import padded
from sayfly.embedding.quick_encoder import MAX_WORDS, TEACHER, VOCABULARY
from sayfly.embedding.word_encoder import WordPieces
from sayfly.errors import log_to_stderr
from sayfly.language.labels import FLAGS, NO_ORDERS
from sayfly.language.reader import Reader
from sayfly.language.space import digest_of, find_reader, quick_reader_file
from sayfly.settings import load_settings
from sayfly.training.reader.composition import Composer
from sayfly.training.reader.examples import words_in
from sayfly.training.reader.network import DIMENSIONS
from sayfly.training.reader.training import written_examples
from sayfly.training.reader.variation import Variation

_log = logging.getLogger("sayfly.distillation")

_WIDTH, _BLOCKS, _LEAST_COUNT = 128, 3, 8
_PASSES, _BATCH_WORDS, _RATE = 7, 640, 3e-3
_SCALE = 14.0

_Words = tuple[str, ...]
_Batch = tuple[torch.Tensor, torch.Tensor]


class _Block(torch.nn.Module):
    """Each word sees its two neighbours, and the strongest signals in the whole sentence."""

    def __init__(self, reach: int) -> None:
        super().__init__()
        self.reach, self.norm = reach, torch.nn.LayerNorm(_WIDTH)
        self.near = torch.nn.Linear(3 * _WIDTH, 2 * _WIDTH)
        self.whole, self.back = (torch.nn.Linear(2 * _WIDTH, _WIDTH) for _ in range(2))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        plain, reach = self.norm(rows), self.reach
        wide = functional.pad(plain, (0, 0, reach, reach))
        seen = self.near(torch.cat([wide[:, : -2 * reach], plain, wide[:, 2 * reach :]], 2)).relu()
        changed: torch.Tensor = rows + self.back(seen) + self.whole(seen.amax(1, keepdim=True))
        return changed


def distil(output: Path) -> None:
    torch.manual_seed(0)
    chance, settings = random.Random(0), load_settings(overrides={"encoder.device": "cpu"})
    teacher, sentences = Reader(settings), _sentences(chance)
    vocabulary = sorted({word for words in sentences for word in words})
    batches = list(_taught(teacher, sentences, vocabulary))
    _log.info("%d sentences, of %d words.", len(sentences), len(vocabulary))
    network = torch.nn.Sequential(
        torch.nn.Embedding(len(vocabulary), _WIDTH),
        *(_Block(1 + number % 2) for number in range(_BLOCKS)),
        torch.nn.LayerNorm(_WIDTH),
        torch.nn.Linear(_WIDTH, batches[0][1].shape[2]),
    )
    torch.nn.init.normal_(network.get_parameter("0.weight"), std=0.1)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    steps = _PASSES * len(batches)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, steps, pct_start=0.1)
    centres = functional.normalize(torch.from_numpy(teacher.index.means))
    for number in range(1, _PASSES + 1):
        losses = []
        for ids, wanted in chance.sample(batches, len(batches)):
            loss = _loss(network(ids), wanted, centres)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        _log.info("Pass %d of %d: loss %.3f.", number, _PASSES, np.mean(losses))
    adapter = find_reader(settings).adapter
    assert adapter
    _save(network, {VOCABULARY: "\n".join(vocabulary), TEACHER: digest_of(adapter)}, output)


def _sentences(chance: random.Random) -> list[_Words]:
    """Garbled ones are among them, so that it also learns where the teacher is unsure."""
    written = written_examples()
    orders = [example for example in written if example[0].label not in NO_ORDERS]
    varied = [*chance.sample(orders, len(orders) // 2), *Composer(written, chance).compose(30_000)]
    drawn = [tuple(words_in(e)) for e in (*written, *map(Variation(written, chance).of, varied))]
    counts = Counter(word for words in drawn for word in words)
    short = [
        words
        for words in dict.fromkeys(drawn)
        if 0 < len(words) <= MAX_WORDS and min(map(counts.__getitem__, words)) >= _LEAST_COUNT
    ]

    def garbled(words: _Words) -> _Words:
        at, other = chance.randrange(len(words) + 1), chance.choice(short)
        start = chance.randrange(len(other))
        put = other[start : start + chance.choice((0, 1, 1, 1, 2, 3))]
        return (*words[:at], *put, *words[at + chance.choice((0, 0, 1, 1, 2)) :])[:MAX_WORDS]

    brief = [words for words in short if len(words) <= 10]
    return [*filter(None, dict.fromkeys([*short, *map(garbled, chance.choices(brief, k=45_000))]))]


def _taught(
    teacher: Reader, sentences: Sequence[_Words], vocabulary: list[str]
) -> Iterator[_Batch]:
    """The ids of sentences of one length, and the teacher's rows for them."""
    pieces, ids = WordPieces(teacher.encoder.tokenizer), {w: i for i, w in enumerate(vocabulary)}
    taught = defaultdict(list)
    cut = sorted(((*pieces.of(words), words) for words in sentences), key=lambda c: len(c[0]))
    for group in (cut[start : start + 32] for start in range(0, len(cut), 32)):
        rows = teacher.encoder.run(*padded([tokens for tokens, _, _ in group]))
        for row, (_, starts, words) in zip(rows, group, strict=True):
            taught[len(words)].append(([ids[word] for word in words], row[starts]))
    for length, pairs in taught.items():
        random.Random(0).shuffle(pairs)
        for start in range(0, len(pairs), size := _BATCH_WORDS // (length + 2)):
            inputs, wanted = zip(*pairs[start : start + size], strict=True)
            yield torch.tensor(inputs), torch.from_numpy(np.stack(wanted))


def _loss(rows: torch.Tensor, wanted: torch.Tensor, centres: torch.Tensor) -> torch.Tensor:
    """Of each word and of each part that the teacher found, as the teacher's chances."""
    owners = (wanted[:, :, DIMENSIONS] > 0).cumsum(1)
    members = (owners[:, :, None] == owners[:, None]).float()
    ours, theirs = (members @ each / members.sum(2, keepdim=True) for each in (rows, wanted))
    ways = [functional.normalize(each[..., :DIMENSIONS], dim=2) for each in (ours, theirs)]
    roles, flags = slice(DIMENSIONS + 1, -len(FLAGS)), slice(-len(FLAGS), None)

    def of_choices(logits: torch.Tensor, taught: torch.Tensor) -> torch.Tensor:
        return functional.kl_div(logits.log_softmax(2), taught.softmax(2), reduction="none").sum(2)

    def of_tags(logits: torch.Tensor, taught: torch.Tensor) -> torch.Tensor:
        chances = taught.sigmoid()
        return functional.binary_cross_entropy_with_logits(logits, chances, reduction="none")

    losses = (
        of_choices(*(_SCALE * way @ centres.T for way in ways))
        + 2 * (1 - (ways[0] * ways[1]).sum(2))
        + 3 * of_tags(rows[..., DIMENSIONS], wanted[..., DIMENSIONS])
        + 2 * of_choices(rows[..., roles], wanted[..., roles])
        + of_tags(ours[..., flags], theirs[..., flags]).sum(2) / 2
    )
    return losses.mean()


def _save(network: torch.nn.Module, notes: dict[str, str], output: Path) -> None:
    sample, axes = (torch.zeros(1, 5, dtype=torch.int64),), {"ids": {1: "words"}}
    torch.onnx.export(network, sample, output, input_names=["ids"], dynamic_axes=axes, dynamo=False)
    # Full-range weights saturate on processors without VNNI.
    quantize_dynamic(output, output, ["MatMul", "Gather"], per_channel=True, reduce_range=True)
    model = onnx.load(output)
    onnx.helper.set_model_props(model, notes)
    onnx.save(model, output)


if __name__ == "__main__":
    log_to_stderr()
    distil(quick_reader_file())
