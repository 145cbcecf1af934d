"""The model in torch, from which every back end is made."""

from collections.abc import Sequence
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer
from transformers.utils import logging as transformers_logging

from sayfly.embedding.adapter import HEAD, HEAD_BIAS, merge_changes, read_adapter_tensors
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError


class TorchModel(torch.nn.Module):
    """The torch network from token ids to vectors, with the adapter merged in."""

    def __init__(self, source: ModelSource, *, traceable: bool = False) -> None:
        super().__init__()
        self.sentence_model = load_sentence_model(source, traceable=traceable)
        self.head: torch.nn.Module = torch.nn.Identity()
        self.is_per_token = False
        """Whether it gives a row for each token, and not a unit vector for each text."""
        if source.adapter:
            self._merge(source)
        self.eval()

    @property
    def prompt(self) -> str:
        """What the model's authors put before every text."""
        model = self.sentence_model
        return str(model.prompts.get(model.default_prompt_name) or "")

    @property
    def tokenizer(self) -> Tokenizer:
        """A copy that does not pad."""
        tokenizer = Tokenizer.from_str(self.sentence_model.tokenizer.backend_tokenizer.to_str())
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.sentence_model.max_seq_length)
        return tokenizer

    @property
    def transformer(self) -> Any:
        return getattr(self.sentence_model[0], "auto_model", self.sentence_model[0])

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
        if self.is_per_token:
            rows: torch.Tensor = self.head(self.transformer(**features)[0]).float()
            return rows
        return self.project(self.sentence_model(features)["sentence_embedding"])

    def project(self, embeddings: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(self.head(embeddings).float(), dim=-1)

    @torch.no_grad()
    def _merge(self, source: ModelSource) -> None:
        assert source.adapter
        tensors = {k: torch.from_numpy(v) for k, v in read_adapter_tensors(source.adapter).items()}
        head, bias = tensors.pop(HEAD), tensors.pop(HEAD_BIAS, None)
        self.is_per_token = bias is not None
        self.head = torch.nn.Linear(head.shape[1], head.shape[0], bias=self.is_per_token)
        self.head.load_state_dict({"weight": head} | ({} if bias is None else {"bias": bias}))
        merge_changes(dict(self.transformer.named_parameters()), tensors, source)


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
