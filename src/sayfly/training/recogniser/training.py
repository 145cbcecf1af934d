"""Only the encoder changes: the model learns what rotors sound like, and no new language."""

import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save
from tokenizers import Tokenizer

from sayfly.errors import log_to_stderr
from sayfly.speech.audio import RATE
from sayfly.speech.moonshine.model import END, START, levelled
from sayfly.speech.noise import rotor_noise
from sayfly.storage.textfile import write_atomically
from sayfly.training.recogniser.corpus import Clip, altered, in_noise, load_clips
from sayfly.training.recogniser.low_rank import LayerChange
from sayfly.training.recogniser.torch_moonshine import load_moonshine

_log = logging.getLogger("sayfly.hardening")

_RANK = 16
_BATCH = 8
_RATE_OF_LEARNING = 6e-4
_NOISE_ALONE = 0.03
_IGNORED = -100


def harden(source: Path, output: Path, steps: int) -> None:
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    clips = load_clips()
    noises = [rotor_noise(6, chance) for _ in range(200)]
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    model, nodes = load_moonshine(source)
    changes = {
        nodes[name]: LayerChange(layer, _RANK)
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear) and name.startswith("model.encoder")
    }
    weights = [weight for change in changes.values() for weight in change.parameters()]
    optimiser = torch.optim.AdamW(weights, _RATE_OF_LEARNING)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 30, 1 - step / steps)
    )
    losses = []
    for step, batch in zip(range(1, steps + 1), _batches(clips, chance), strict=False):
        speeches = [altered(clip, chance) for clip in batch]
        length = max(map(len, speeches)) + int(RATE * chance.uniform(0.1, 0.6))
        length += -length % (RATE // 5)  # Few shapes, since torch keeps buffers for each.
        audio, labels = [], []
        for clip, speech in zip(batch, speeches, strict=True):
            noise, is_said = noises[chance.integers(len(noises))], chance.random() > _NOISE_ALONE
            audio.append(
                levelled(in_noise(speech, noise, length, chance) if is_said else noise[:length])
            )
            ids = tokenizer.encode(clip.text, add_special_tokens=False).ids if is_said else []
            labels.append(torch.tensor([*ids, END]))
        targets = torch.nn.utils.rnn.pad_sequence(labels, True, _IGNORED)
        before = torch.nn.functional.pad(targets[:, :-1].clamp(min=END), (1, 0), value=START)
        logits = model(
            torch.from_numpy(np.stack(audio)), decoder_input_ids=before, use_cache=False
        ).logits
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), targets.flatten())
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == steps:
            _log.info("Step %d of %d: loss %.3f.", step, steps, np.mean(losses[-100:]))
            tensors = {
                f"{node}.{key.split('.')[0]}": weight.detach().numpy().astype(np.float16)
                for node, change in changes.items()
                for key, weight in change.named_parameters()
            }
            write_atomically(output, save(tensors))


def _batches(clips: list[Clip], chance: np.random.Generator) -> Iterator[list[Clip]]:
    """Of clips of like length. The lifelike voices come twice as often."""
    drawn = clips + [clip for clip in clips if clip.is_lifelike]
    while True:
        drawn.sort(key=lambda clip: len(clip.pcm) * chance.uniform(0.9, 1.1))
        for start in chance.permutation(range(0, len(drawn), _BATCH)):
            yield drawn[start : start + _BATCH]


if __name__ == "__main__":
    log_to_stderr()
    harden(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
