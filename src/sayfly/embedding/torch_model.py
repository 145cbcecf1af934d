"""The model in torch, from which every back end is made."""

from collections.abc import Sequence
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from transformers.utils import logging as transformers_logging

from sayfly.embedding.adapter import HEAD, read_adapter_tensors
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError


class TorchModel(torch.nn.Module):
    """The torch network that turns token ids into unit vectors, with the adapter merged in."""

    def __init__(self, source: ModelSource, *, traceable: bool = False) -> None:
        super().__init__()
        self.sentence_model = load_sentence_model(source, traceable=traceable)
        self.head: torch.nn.Module = torch.nn.Identity()
        if source.adapter:
            self._merge(source)
        self.eval()

    @property
    def prompt(self) -> str:
        """What the model's authors put before every text."""
        model = self.sentence_model
        return str(model.prompts.get(model.default_prompt_name) or "")

    def tokenize(self, texts: Sequence[str]) -> tuple[torch.Tensor, torch.Tensor]:
        tokens = self.sentence_model.tokenizer(
            [self.prompt + text for text in texts],
            padding=True,
            truncation=True,
            max_length=self.sentence_model.max_seq_length,
            return_tensors="pt",
        )
        return tokens["input_ids"], tokens["attention_mask"]

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        features = {"input_ids": input_ids, "attention_mask": attention_mask}
        return self.project(self.sentence_model(features)["sentence_embedding"])

    def project(self, embeddings: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(self.head(embeddings).float(), dim=-1)

    @torch.no_grad()
    def _merge(self, source: ModelSource) -> None:
        assert source.adapter
        tensors = {k: torch.from_numpy(v) for k, v in read_adapter_tensors(source.adapter).items()}
        head = tensors.pop(HEAD)
        self.head = torch.nn.Linear(head.shape[1], head.shape[0], bias=False)
        self.head.weight.copy_(head)
        layers = linear_layers(self.sentence_model)
        try:
            for name in {key.rpartition(".")[0] for key in tensors}:
                layers[name].weight += tensors[f"{name}.up"] @ tensors[f"{name}.down"]
        except (KeyError, RuntimeError) as error:
            raise SayflyError(f"{source.adapter} does not fit {source.name}.") from error


def load_sentence_model(source: ModelSource, *, traceable: bool = False) -> Any:
    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = source.folder()
    # The fused attention kernels branch on the mask's values, which a fixed graph cannot.
    options = {"attn_implementation": "eager"} if traceable else {}
    try:
        model = SentenceTransformer(
            str(folder), device="cpu", local_files_only=True, model_kwargs=options
        )
    except Exception as error:  # Each library below has errors of its own.
        cause = (str(error).splitlines() or [type(error).__name__])[0]
        raise SayflyError(f"{source.name} is not a usable sentence encoder: {cause}") from error
    return model.float()


def linear_layers(sentence_model: Any) -> dict[str, torch.nn.Linear]:
    """The transformer's linear layers, by names that do not depend on the library's wrapper."""
    transformer = getattr(sentence_model[0], "auto_model", sentence_model[0])
    return {
        name: layer
        for name, layer in transformer.named_modules()
        if isinstance(layer, torch.nn.Linear) and not name.startswith("pooler")
    }
