"""Labelled utterances, cut into words as the reader will see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from sayfly.language.labels import LINKS, NAMING, NEGATED, OWN_FLAGS
from sayfly.language.markup import MarkedPart
from sayfly.language.phrases import Phrase
from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.sentence import read_words


@dataclass(frozen=True)
class Piece:
    """One part of an example, with the role of each of its words."""

    label: str
    words: tuple[str, ...]
    roles: tuple[str, ...]
    flags: frozenset[str] = frozenset()

    def between(self, before: Sequence[str], after: Sequence[str] = (), role: str = "") -> "Piece":
        roles = (*[role] * len(before), *self.roles, *[role] * len(after))
        return replace(self, words=(*before, *self.words, *after), roles=roles)

    def flagged(self, flag: str) -> "Piece":
        return replace(self, flags=self.flags | {flag})

    def without(self, indices: set[int]) -> "Piece":
        kept = [i for i in range(len(self.words)) if i not in indices]
        words, roles = (tuple(row[i] for i in kept) for row in (self.words, self.roles))
        return replace(self, words=words, roles=roles)


Example = tuple[Piece, ...]


def words_in(example: Example) -> list[str]:
    return [word for piece in example for word in piece.words]


def of_phrase(phrase: Phrase) -> Example:
    return (Piece(phrase.label, phrase.words, ("",) * len(phrase.words)),)


def of_utterance(parts: Sequence[MarkedPart]) -> Example:
    """Empty if it has no words, or if a number runs from one part into the next."""
    owners = [
        (number, run, role)
        for number, part in enumerate(parts)
        for run, (role, text) in enumerate((*part.runs, ("", " ")))
        for _ in text
    ]
    tokens = fold_quantities(read_words(" ".join(part.text for part in parts)))
    if any(t.quantity and owners[t.start][0] != owners[t.end - 1][0] for t in tokens):
        return ()
    pieces = []
    for number, group in groupby(tokens, lambda token: owners[token.start][0]):
        words, roles, last = [], [], None
        for token in group:
            first, final = owners[token.start], owners[token.end - 1]
            owner = final if final[2] or first[2] == "no" else first
            words.append(token.text)
            roles.append("rest" if owner == last and owner[2] in NAMING else owner[2])
            last = owner
        part = parts[number]
        flags = part.flags.intersection((*LINKS, *OWN_FLAGS.get(part.label, ())))
        pieces.append(Piece(part.label, tuple(words), tuple(roles), flags))
    return _with_asides_merged(_with_links_leading(pieces))


def _with_links_leading(pieces: list[Piece]) -> list[Piece]:
    """Writers differ on which side of a cut "and then" stands."""
    for i in range(len(pieces) - 1):
        while len(pieces[i].words) > 1 and pieces[i].words[-1] in ("and", "then"):
            pieces[i + 1] = pieces[i + 1].between(pieces[i].words[-1:])
            pieces[i] = pieces[i].without({len(pieces[i].words) - 1})
    return pieces


def _with_asides_merged(pieces: list[Piece]) -> Example:
    """A remark or a prohibition beside an order becomes words of that order, with a role."""
    roles = {"remark": "remark", NEGATED: "no"}
    if all(piece.label in roles for piece in pieces):
        words = tuple(word for piece in pieces for word in piece.words)
        return (Piece(NEGATED, words, ("",) * len(words)),) if words else ()
    first = next(i for i, piece in enumerate(pieces) if piece.label not in roles)
    merged = [pieces[first]]
    for piece in reversed(pieces[:first]):
        merged[0] = merged[0].between(piece.words, role=roles[piece.label])
    for piece in pieces[first + 1 :]:
        if piece.label in roles:
            merged[-1] = merged[-1].between((), piece.words, roles[piece.label])
        else:
            merged.append(piece)
    return tuple(merged)
