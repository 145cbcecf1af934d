"""Train the tiny network that tells the recogniser when to look for a stop word."""

import logging
from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save

from sayfly.errors import log_to_stderr
from sayfly.speech import stop_hint
from sayfly.speech.audio import RATE, Samples, from_pcm
from sayfly.speech.noise import noise_for, speech_power
from sayfly.speech.recogniser import SPOKEN_STOPS
from sayfly.storage.textfile import write_atomically
from sayfly.training.recogniser import augmentation
from sayfly.training.recogniser.corpus import Clip, load_clips

_log = logging.getLogger("sayfly.hardening")

_SCENES, _PASSES, _BATCH, _WIDTH = 5000, 6, 128, 48
_FALSE_ALARMS = 0.08
"""The share of other speech at which the recogniser will look."""


def train(output: Path) -> None:
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    rows, labels = zip(*_examples(load_clips(), chance), strict=True)
    inputs, wanted = torch.from_numpy(np.stack(rows)).transpose(1, 2), torch.tensor(labels).float()
    network, taught = _network(), len(wanted) * 19 // 20
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    batches = [b for _ in range(_PASSES) for b in torch.split(torch.randperm(taught), _BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=len(batches))
    for batch in batches:
        # Whole bands go missing, so that no one cue decides.
        kept = torch.rand(len(batch), stop_hint.BANDS, 1) > 0.1
        scores = network(inputs[batch] * kept).flatten()
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(scores, wanted[batch]).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        scores, is_a_stop = network(inputs[taught:]).flatten(), wanted[taught:] > 0
        threshold = scores[~is_a_stop].quantile(1 - _FALSE_ALARMS)
        network.get_parameter("last.bias").sub_(threshold)
    _log.info("It hints at %.1f%% of stops.", 100 * (scores[is_a_stop] > threshold).float().mean())
    write_atomically(output, save(network.state_dict()))


def _network() -> torch.nn.Module:
    layers: OrderedDict[str, torch.nn.Module] = OrderedDict()
    width, frames = stop_hint.BANDS, stop_hint.FRAMES
    for number, stride in enumerate(stop_hint.STRIDES):
        layers[str(number)] = torch.nn.Conv1d(width, _WIDTH, stop_hint.TAPS, stride)
        layers[f"relu{number}"] = torch.nn.ReLU()
        width, frames = _WIDTH, (frames - stop_hint.TAPS) // stride + 1
    layers["last"] = torch.nn.Conv1d(width, 1, frames)
    return torch.nn.Sequential(layers)


def _examples(clips: list[Clip], chance: np.random.Generator) -> Iterator[tuple[Samples, bool]]:
    """From scenes of some talk, a stop word, and more talk."""
    noises = [augmentation.flight_noise(6, chance) for _ in range(60)]
    clips = clips + [clip for clip in clips if clip.is_lifelike]
    stops = [clip for clip in clips if clip.text in SPOKEN_STOPS]
    others = [clip for clip in clips if SPOKEN_STOPS.isdisjoint(clip.text.split())]
    others = [clip for clip in others if len(clip.pcm) > 2 * stop_hint.WINDOW]

    def drawn(group: list[Clip]) -> Samples:
        clip = group[chance.integers(len(group))]
        samples = augmentation.as_another_speaker(from_pcm(clip.pcm)[-3 * RATE // 2 :], chance)
        return samples * np.float32(chance.lognormal(0, 0.3) / np.sqrt(speech_power(samples)))

    talk = drawn(others)
    for _ in range(_SCENES):
        after, talk, stop = talk * (chance.random() < 0.5), drawn(others), drawn(stops)
        gap = np.zeros(int(RATE * chance.exponential(0.1)), np.float32)
        speech = np.concatenate([talk, gap, stop, after[: RATE // 4]])
        speech = augmentation.through_a_room(speech, chance)
        ratio_db, noise = augmentation.drawn_ratio_db(chance) + 3, noises[chance.integers(60)]
        scene = speech + noise_for(speech, noise, ratio_db, len(speech), chance)
        for end in len(talk) + len(gap) + len(stop) * chance.uniform(0.7, 1.3, 3):
            yield stop_hint.features(scene[: int(end)]), True
        for end in chance.uniform(0.5 * len(talk), len(talk), 5):
            yield stop_hint.features(scene[: int(end)]), False


if __name__ == "__main__":
    log_to_stderr()
    train(stop_hint.weights_file())
