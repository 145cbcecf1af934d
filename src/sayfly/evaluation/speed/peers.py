"""What a team might use in place of Sayfly's interpreter."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence

from sayfly.language.phrases import Phrase

_LOAD = "import sys, sentence_transformers as s; s.SentenceTransformer(sys.argv[1], device='cpu')"


def semantic_router(phrases: Sequence[Phrase], model: str) -> Callable[[str], str | None]:
    """From a text to its label. It needs the `peers` extra."""
    from semantic_router import Route
    from semantic_router.encoders import HuggingFaceEncoder
    from semantic_router.routers import IndexedRouter

    texts = defaultdict(list)
    for phrase in phrases:
        texts[phrase.label].append(phrase.text)
    routes = [Route(name=label, utterances=examples) for label, examples in texts.items()]
    router = IndexedRouter(HuggingFaceEncoder(name=model), routes)
    return lambda text: router(text).name


def load_in_a_new_process(model: str) -> None:
    """It leaves at once, since Python's own ending is no part of a start."""
    code = f"{_LOAD}; import os; os._exit(0)"
    subprocess.run([sys.executable, "-c", code, model], check=True, capture_output=True)
