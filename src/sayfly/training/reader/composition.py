"""New examples, composed from the parts of the written ones."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from sayfly.language.labels import CHATTER, CONDITIONS, JOBS, LOOPS, NEGATED, UNSUPPORTED
from sayfly.language.reading import lexicon
from sayfly.language.reading.lexicon import PUNCTUATION, VERBS
from sayfly.language.trained import ACTIONS, MOVES, TURNS
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml
from sayfly.training.reader.examples import Example, Piece, words_in

_ORDERS = {*ACTIONS, *JOBS} - {"stop", "pause", "resume", "status", "list_conditions"}
_IMPERATIVES = VERBS | lexicon.words("job_verbs")
_LINES = (*MOVES, *TURNS)


class Composer:
    """Joins, frames and corrects written orders, so that no wording is tied to one context."""

    def __init__(self, examples: Sequence[Example], chance: random.Random) -> None:
        self._chance = chance
        self._frames = read_yaml(config_dir() / "english/frames.yaml").parse(dict[str, list[str]])
        self._pools: dict[str, list[Piece]] = defaultdict(list)
        for example in examples:
            self._collect(example)
        self._shares: dict[Callable[[], Example], float] = {
            self._sequence: 30, self._beyond: 5, self._remarked: 9, self._corrected: 4,
            self._restated: 3, self._odd: 3, self._governed: 4, self._earlier: 2, self._together: 2,
            self._chatter: 4, lambda: self._framed("same"): 14, lambda: self._framed(CHATTER): 10,
            lambda: self._framed(NEGATED): 6, lambda: self._framed(UNSUPPORTED): 3,
        }  # fmt: skip

    def compose(self, count: int) -> list[Example]:
        makers = self._chance.choices(list(self._shares), list(self._shares.values()), k=count)
        return [make() for make in makers]

    def _collect(self, example: Example) -> None:
        pools = self._pools
        for index, whole in enumerate(example):
            for role, run in groupby(enumerate(whole.roles), key=lambda pair: pair[1]):
                words = tuple(whole.words[i] for i, _ in run)
                is_a_tail = role == "odd" and whole.words[-len(words) :] == words
                if role == "remark" or is_a_tail:
                    name = f"odd {whole.label}" if is_a_tail else role
                    pools[name].append(_bare(Piece(role, words, (role,) * len(words))))
            piece = _bare(whole)
            stands_alone = len(example) == 1 or (index == 0 and not example[1].flags)
            is_plain = {"remark", "odd", "no"}.isdisjoint(piece.roles) and len(piece.words) <= 24
            if piece.label in _ORDERS and is_plain and piece.flags.isdisjoint(("loop", "cond")):
                is_imperative = piece.words[0] in _IMPERATIVES and "." not in piece.words
                if stands_alone:
                    pools[piece.label].append(piece)
                    pools["order"] += [piece] * (1 + 2 * is_imperative)
                    pools["imperative"] += [piece] * is_imperative
                    pools["line"] += [piece] * (is_imperative and piece.label in _LINES)
            elif piece.label in (*LOOPS, *CONDITIONS) and len(example) == 2:
                pools["opening" if index == 0 else "closing"].append(whole if index else piece)
            elif len(example) == 1 and piece.label in (UNSUPPORTED, "sight"):
                pools["beyond"].append(piece)
            elif piece.label == CHATTER:
                pools[CHATTER].append(piece)

    def _pick(self, pool: str) -> Piece:
        return self._chance.choice(self._pools[pool] or self._pools["order"])

    def _words(self, frames: str) -> list[str]:
        return self._chance.choice(self._frames[frames]).split()

    def _joined(self, pieces: Sequence[Piece], link: Sequence[str] = ()) -> Example:
        joined = [pieces[0]]
        for piece in pieces[1:]:
            words = list(link) or self._words("links")
            if piece.label == joined[-1].label and not link:  # Or it might be one order restated.
                words = [",", "then"]
            marks = [word for word in words[:1] if word in PUNCTUATION]
            joined[-1] = joined[-1].between((), marks)
            joined.append(piece.between(words[len(marks) :]))
        return tuple(joined)

    def _sequence(self) -> Example:
        count = self._chance.choice((2, 2, 2, 2, 2, 3, 3, 3, 4, 5, 7))
        return self._joined([self._pick("order") for _ in range(count)])

    def _beyond(self) -> Example:
        pieces = [self._pick("order"), self._pick("beyond")]
        return self._joined(self._chance.sample(pieces, 2))

    def _remarked(self) -> Example:
        order, remark, mark = self._pick("order"), self._pick("remark"), self._chance.choice(".,")
        if self._chance.random() < 0.7:
            return (order.between([*remark.words, mark], role="remark"),)
        return (order.between((), [mark]).between((), remark.words, "remark"),)

    def _corrected(self) -> Example:
        wrong, right = self._pick("imperative"), self._pick("imperative")
        return (right.between(self._words("corrections")).between(wrong.words, role="no"),)

    def _restated(self) -> Example:
        order = self._pick("order")
        vague = self._pick(order.label)
        if order.label not in _LINES or any(map(str.isdigit, "".join(vague.words))):
            return (order,)
        return (order.between([*vague.words, self._chance.choice(".,")]),)

    def _odd(self) -> Example:
        order = self._pick("imperative")
        tails = self._pools[f"odd {order.label}"]
        odd = order.between((), self._chance.choice(tails).words, "odd") if tails else order
        return self._joined([self._pick("order"), odd][self._chance.randrange(2) :])

    def _governed(self) -> Example:
        opens = self._chance.random() < 0.5
        governor = self._pick("opening" if opens else "closing")
        flag = "loop" if governor.label in LOOPS else "cond"
        count = 1 + (opens and self._chance.random() < 0.5)
        body = self._joined([self._pick("imperative").flagged(flag) for _ in range(count)], ["and"])
        whole = (governor.between((), [","]), *body) if opens else (*body, governor)
        if self._chance.random() < 0.6:
            return whole
        return (*self._joined([self._pick("order"), whole[0]], [".", "then"]), *whole[1:])

    def _earlier(self) -> Example:
        first, last = self._pick("imperative"), self._pick("imperative")
        if self._chance.random() < 0.3:
            return self._joined([first, last], ["before", "you"])
        return self._joined([last, first.flagged("early")], self._words("earlier"))

    def _together(self) -> Example:
        pieces = [self._pick("line"), self._pick("line").flagged("while")]
        return self._joined(pieces, self._words("together"))

    def _chatter(self) -> Example:
        return (self._pick(CHATTER).between([*self._pick(CHATTER).words, "."]),)

    def _framed(self, label: str) -> Example:
        frame = self._chance.choice(self._frames[label])
        before, after = frame.replace("{name}", self._words("names")[0]).split("{}")
        framed = self._pick("imperative").between(before.split(), after.split())
        if label == "same":
            return (framed,)
        if label == CHATTER and not after and self._chance.random() < 0.3:
            framed = framed.between((), ["and", *words_in((self._pick("imperative"),))])
        return (replace(framed, label=label, flags=frozenset()),)


def _bare(piece: Piece) -> Piece:
    """Without the punctuation that ends it."""
    is_ended = len(piece.words) > 1 and piece.words[-1] in PUNCTUATION
    return piece.without({len(piece.words) - 1}) if is_ended else piece
