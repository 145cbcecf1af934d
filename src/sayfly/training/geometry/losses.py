"""One loss for each property, and one that keeps the rest of the space as it was."""

from collections.abc import Mapping, Sequence

import torch
from torch.nn.functional import cosine_similarity, normalize, relu

from sayfly.evaluation.geometry.items import Analogy, Choice
from sayfly.training.geometry.lessons import Contrast, Lesson

Space = Mapping[str, torch.Tensor]

_POLE = 0.5
"""How far one pole is along the axis, beside a unit vector for the subject."""
_POLARITY_MARGIN, _ALIGNMENT_MARGIN = 0.15, 0.05


def moved_texts(lesson: Lesson) -> list[str]:
    """What the encoder in training must place."""
    items: tuple[Choice | Analogy, ...] = (
        *lesson.polarities,
        *lesson.alignments,
        *lesson.analogies,
    )
    return list(dict.fromkeys([*(text for item in items for text in item.texts), *lesson.anchors]))


def held_texts(lesson: Lesson) -> list[str]:
    """What must stay near its place in the original space."""
    texts = [*lesson.anchors, *(choice.sentence for choice in lesson.alignments)]
    return texts + [text for analogy in lesson.analogies for text in (analogy.a, analogy.d)]


def polarity_axis(contrasts: Sequence[Contrast], original: Space) -> torch.Tensor:
    """The direction in which the original encoder already moves a denial, however slightly."""
    offsets = [
        original[contrast.subject[0]] - original[text]
        for contrast in contrasts
        for text, pole in contrast.poles.items()
        if pole < 0
    ]
    return normalize(torch.stack(offsets).mean(dim=0), dim=0)


def polarity_displacement(
    lesson: Lesson, space: Space, original: Space, axis: torch.Tensor
) -> torch.Tensor:
    vectors, targets = [], []
    for contrast in lesson.contrasts:
        subject = _rows(original, contrast.subject).mean(dim=0)
        subject = normalize(subject - (subject @ axis) * axis, dim=0)
        for text, pole in contrast.poles.items():
            vectors.append(space[text])
            targets.append(subject + _POLE * pole * axis)
    placed = 1 - cosine_similarity(torch.stack(vectors), torch.stack(targets)).mean()
    return placed + _ranking(lesson.polarities, space, _POLARITY_MARGIN)


def semantic_alignment(choices: Sequence[Choice], space: Space) -> torch.Tensor:
    return _ranking(choices, space, _ALIGNMENT_MARGIN)


def analogical_coherence(analogies: Sequence[Analogy], space: Space) -> torch.Tensor:
    a, b, c, d = (
        _rows(space, part) for part in zip(*(one.texts for one in analogies), strict=True)
    )
    # The floor keeps the gradient small where two texts are all but the same.
    return 1 - cosine_similarity(b - a, d - c, eps=0.1).mean()


def retention(texts: Sequence[str], space: Space, original: Space) -> torch.Tensor:
    return 1 - cosine_similarity(_rows(space, texts), _rows(original, texts)).mean()


def _ranking(choices: Sequence[Choice], space: Space, margin: float) -> torch.Tensor:
    triplets = [(choice.sentence, choice.near, far) for choice in choices for far in choice.far]
    sentence, near, far = (_rows(space, part) for part in zip(*triplets, strict=True))
    return relu(margin + (sentence * (far - near)).sum(dim=1)).mean()


def _rows(space: Space, texts: Sequence[str]) -> torch.Tensor:
    return torch.stack([space[text] for text in texts])
