"""Only the encoder changes: the model learns what rotors sound like, and no new language.

Three losses teach it: the words, the stock encoder's vectors for the same speech with no noise,
and the letters, which a small head reads from each frame with no help from the decoder.
"""

import logging
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional

from sayfly.errors import log_to_stderr
from sayfly.speech.audio import RATE, Samples, from_pcm
from sayfly.speech.expectation import in_figures
from sayfly.speech.moonshine.letters import LETTERS
from sayfly.speech.moonshine.model import END, START, levelled
from sayfly.speech.noise import noise_for
from sayfly.storage.textfile import write_atomically
from sayfly.training.recogniser import augmentation
from sayfly.training.recogniser.corpus import Clip, load_clips
from sayfly.training.recogniser.low_rank import LayerChange
from sayfly.training.recogniser.torch_moonshine import load_moonshine

_log = logging.getLogger("sayfly.hardening")

_RANK = 16
_BATCH_S = 14
_RATE_OF_LEARNING, _RATE_OF_THE_HEAD = 6e-4, 2e-3
_NOISE_ALONE = 0.03
_QUIET_DB = 40
_WEIGHTS = (1.0, 1.0, 0.15)
_IGNORED = -100


def harden(source: Path, output: Path, steps: int) -> None:
    """It goes on from `output`, if that exists."""
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    clips = load_clips()
    noises = [augmentation.flight_noise(7, chance) for _ in range(300)]
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    model, nodes = load_moonshine(source)
    stock, width = deepcopy(model.model.encoder), model.config.hidden_size
    head = torch.nn.Sequential(
        torch.nn.Conv1d(width, 192, 5, padding=2),
        torch.nn.ReLU(),
        torch.nn.Conv1d(192, len(LETTERS), 5, padding=2),
    )
    changes = {
        f"{nodes[name]}.{key.split('.')[0]}": weight
        for name, layer in list(model.named_modules())
        if isinstance(layer, torch.nn.Linear) and name.startswith("model.encoder")
        for key, weight in LayerChange(layer, _RANK).named_parameters()
    }
    weights = changes | dict(head.named_parameters("letters"))
    for name, stored in load_file(output).items() if output.exists() else ():
        weights[name].data.copy_(stored)
    groups: list[dict[str, Any]] = [
        {"params": changes.values()},
        {"params": head.parameters(), "lr": _RATE_OF_THE_HEAD},
    ]
    optimiser = torch.optim.AdamW(groups, _RATE_OF_LEARNING)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 30, 1, 1.5 * (1 - step / steps))
    )
    history = []
    for step, batch in zip(range(1, steps + 1), _batches(clips, chance), strict=False):
        noisy, quiet, texts = _examples(batch, noises, chance)
        is_said = torch.tensor([float(bool(text)) for text in texts])
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            vectors = model.model.encoder(noisy)
            heard, wanted = vectors.last_hidden_state, stock(quiet).last_hidden_state.float()
            losses = (
                _loss_of_words(model, vectors, texts, tokenizer),
                ((heard - wanted).square().mean((1, 2)) * is_said).mean() / wanted.var(),
                _loss_of_letters(head(heard.transpose(1, 2)).float(), texts),
            )
        torch.stack(losses).dot(torch.tensor(_WEIGHTS)).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(changes.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        history.append([loss.item() for loss in losses])
        if step % 50 == 0 or step == steps:
            _log.info("Step %d of %d: %s", step, steps, np.mean(history[-50:], axis=0).round(3))
            halves = {name: w.detach().numpy().astype(np.float16) for name, w in weights.items()}
            write_atomically(output, save(halves))


def _batches(clips: list[Clip], chance: np.random.Generator) -> Iterator[list[Clip]]:
    """Of clips of like length. The lifelike voices come twice as often."""
    drawn = clips + [clip for clip in clips if clip.is_lifelike]
    while True:
        drawn.sort(key=lambda clip: len(clip.pcm) * chance.uniform(0.9, 1.1))
        ends = np.cumsum([len(clip.pcm) / 2 / RATE + 0.5 for clip in drawn]) // _BATCH_S
        for number in chance.permutation(int(ends[-1])):
            yield [drawn[index] for index in np.flatnonzero(ends == number)]


def _examples(
    batch: list[Clip], noises: list[Samples], chance: np.random.Generator
) -> tuple[torch.Tensor, torch.Tensor, list[str]]:
    """Each clip in noise, the same with next to none, and what is said in it."""
    voices = [augmentation.as_another_speaker(from_pcm(clip.pcm), chance) for clip in batch]
    length = max(map(len, voices)) + int(RATE * chance.uniform(0.06, 0.4))
    length += -length % (RATE // 5)  # Few shapes, since torch keeps buffers for each.
    noisy, quiet, texts = [], [], []
    for clip, voice in zip(batch, voices, strict=True):
        heard, noise = augmentation.through_a_room(voice, chance), noises[chance.integers(300)]
        start = int((length - len(heard)) * chance.uniform(0.3, 0.9))
        is_said = chance.random() > _NOISE_ALONE
        mixed = noise_for(heard, noise, augmentation.drawn_ratio_db(chance), length, chance)
        mixed[start : start + len(heard)] += heard * is_said
        plain = noise_for(voice, noise, _QUIET_DB, length, chance)
        plain[start : start + len(voice)] += voice
        noisy.append(levelled(mixed))
        quiet.append(levelled(plain))
        texts.append(clip.text * is_said)
    return torch.from_numpy(np.stack(noisy)), torch.from_numpy(np.stack(quiet)), texts


def _loss_of_words(
    model: Any, vectors: Any, texts: list[str], tokenizer: Tokenizer
) -> torch.Tensor:
    written = tokenizer.encode_batch(list(map(_as_written, texts)), add_special_tokens=False)
    labels = [torch.tensor([*encoding.ids, END]) for encoding in written]
    targets = torch.nn.utils.rnn.pad_sequence(labels, True, _IGNORED)
    before = functional.pad(targets[:, :-1].clamp(min=END), (1, 0), value=START)
    logits = model(encoder_outputs=vectors, decoder_input_ids=before, use_cache=False).logits
    return functional.cross_entropy(logits.flatten(0, 1), targets.flatten())


def _loss_of_letters(scores: torch.Tensor, texts: list[str]) -> torch.Tensor:
    letters = torch.tensor([LETTERS.index(letter) for letter in "".join(texts)], dtype=torch.long)
    lengths = torch.tensor(list(map(len, texts)))
    frames = torch.full_like(lengths, scores.shape[2])
    chances = scores.permute(2, 0, 1).log_softmax(2)
    loss = functional.ctc_loss(chances, letters, frames, lengths, 0, "sum", zero_infinity=True)
    return loss / (lengths + 1).sum()


def _as_written(text: str) -> str:
    """In the model's own style, so that nothing is spent on learning another."""
    figures = in_figures(text)
    text = figures if re.search(r"\d\d|\d\.", figures) and "half" not in text else text
    text = re.sub(r"\bi\b", "I", text)
    return text and f"{text[0].upper()}{text[1:]}."


if __name__ == "__main__":
    log_to_stderr()
    harden(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
