"""The two graphs of a converted model, one step at a time."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

START, END = 1, 2

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Context:
    """The attention keys and values, of the audio and of each beam, that decoding reuses."""

    audio: dict[str, Floats]
    beams: list[Floats]
    letters: Floats | None = None
    """For each frame, if the model was trained to give them."""

    def of(self, rows: list[int]) -> "Context":
        return Context(self.audio, [layer[rows] for layer in self.beams])


class Model:
    """Runs Moonshine's encoder and decoder. Several threads may use one at once."""

    def __init__(
        self, folder: Path, provider: str = "CPUExecutionProvider", threads: int = 1
    ) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Every utterance has another length, so an arena would only grow.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(str(folder / name), options, providers=[provider])
            for name in ("encoder.onnx", "decoder.onnx")
        )
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._audio_names = [output.name for output in self._encoder.get_outputs()]
        self._beam_names = [
            output.name.replace("present", "past_key_values")
            for output in self._decoder.get_outputs()[1:]
        ]

    def hear(self, samples: Floats) -> Context:
        layers = self._encoder.run(None, {"input_values": levelled(samples)[None]})
        _, heads, _, width = layers[0].shape
        nothing = np.zeros((1, heads, 0, width), np.float32)
        audio = dict(zip(self._audio_names, layers, strict=True))
        letters = audio.pop("letters")[0] if "letters" in audio else None
        return Context(audio, [nothing] * len(self._beam_names), letters)

    def step(self, context: Context, tokens: list[int]) -> tuple[Floats, Context]:
        """For each beam, the log-probability of every token that may follow its latest."""
        logits, *beams = self._decoder.run(
            None,
            {
                "input_ids": np.array(tokens, np.int64)[:, None],
                **context.audio,
                **dict(zip(self._beam_names, context.beams, strict=True)),
            },
        )
        scores = logits[:, -1] - logits[:, -1].max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return scores, Context(context.audio, beams)


def levelled(samples: Floats) -> Floats:
    """The model hears a faint clip badly."""
    centred = samples - samples.mean()
    return np.asarray(centred * (0.08 / max(float(centred.std()), 1e-6)), np.float32)
