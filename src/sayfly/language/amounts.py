"""The quantities of one part, each of which must be used exactly once."""

import math
from collections.abc import Sequence
from dataclasses import replace

from sayfly.errors import excerpt
from sayfly.language.doubt import Doubt, question, refusal
from sayfly.language.interpretation import Value
from sayfly.language.labels import NAMING
from sayfly.language.part import SET_ASIDE, Part
from sayfly.language.reading.lexicon import DIRECTIONS, VERBS, reply, words
from sayfly.language.reading.spelling import FLIGHT_WORDS, may_be_a_number
from sayfly.language.reading.tokens import Kind, Quantity, Token, Tokens

_SIGNED = ("x_m", "y_m", "z_m", "latitude_deg", "longitude_deg", "heading_deg")
_FRACTIONAL = ("laps", "battery_below_percent", "battery_above_percent")
_AFTER_LENGTHS = FLIGHT_WORDS | words("links", "after_numbers")
UNITS: dict[str, Kind] = {"m": "distance", "s": "duration", "deg": "angle", "mps": "speed"}


class Amounts:
    """Hands out the quantities of one part, and remembers the words behind each."""

    def __init__(self, part: Part, text: str, everything: Tokens) -> None:
        """`everything` is the whole text, from which a bare number may borrow a unit."""
        self._part, self._text = part, text
        self._others = [token for token in everything if token.quantity and token.quantity.value]
        self._unused = _without_restated(_corrected(part))
        self._used: list[Quantity] = []
        self.values: list[Value] = []
        self.doubt: Doubt | None = None
        """One that a yes would settle."""

    def find(self, *kinds: Kind, roles: Sequence[str] = ("",)) -> Token | None:
        return next((token for role in roles for token in self._all(kinds, role)), None)

    def counts_things(self, token: Token) -> bool:
        """As in "four sides". A strange word after a number may also be a unit of its own."""
        following = self._part.beside(token, 1)
        if token.text == "one" and self._part.beside(token, -1) in ("this", "that", "phase"):
            return True
        is_a_noun = following in words("counted") or following not in _AFTER_LENGTHS
        return quantity_of(token).kind == "bare" and following.isalpha() and is_a_noun

    def drop(self, kind: Kind, value: float, only_counts: bool = False) -> None:
        """For an amount that the action implies, as a square does its four sides."""
        for token in self._all((kind,), ""):
            if quantity_of(token).value == value and (self.counts_things(token) or not only_counts):
                self.discard(token)

    def take(self, name: str, *kinds: Kind, roles: Sequence[str] = ("",)) -> float | None:
        """By default, an amount in the unit that the slot's name ends in."""
        token = self.find(*(kinds or [UNITS[name.rpartition("_")[2]]]), roles=roles)
        return self.use(name, token) if token else None

    def length(self, name: str, roles: Sequence[str] = ("",)) -> float | None:
        """A number with no unit has that of the nearest length, or is metres if the user agrees."""
        found = (token for role in roles for token in self._all(("distance", "bare"), role))
        token = next((token for token in found if not self.counts_things(token)), None)
        if token is None or quantity_of(token).kind == "distance":
            return self.use(name, token) if token else None
        if lender := self.lender(token, "distance"):
            return self.use(name, token, lender.scale)
        self.doubt = Doubt("ask", "missing", reply("no_unit"), (token.end, token.end))
        return self.use(name, token)

    def lender(self, token: Token, kind: Kind) -> Quantity | None:
        start, end = self._part.span
        others = [other for other in self._others if quantity_of(other).kind == kind]
        others.sort(
            key=lambda t: (not start <= t.start < end, t.start > end, abs(t.end - token.end))
        )
        return others[0].quantity if others else None

    def use(self, name: str, token: Token, scale: float = 1.0) -> float | None:
        """None for a vague amount."""
        quantity, span = self.discard(token), (token.start, token.end)
        before, after = self._part.beside(token, -1), self._part.beside(token, 1)
        is_negative = before in words("minus")
        is_torn = quantity.doubtful and not (name in _FRACTIONAL and quantity.value)
        if is_torn or may_be_a_number(before) or "-" in (before, after):
            raise question("unclear_number", "no_amount", self._with_strange_words(token))
        if is_negative and name not in _SIGNED and self._part.directions != ["down"]:
            raise question("unclear_number", "no_amount", span)
        if quantity.value is None:
            return None
        value = round(quantity.value * scale * (-1 if is_negative and name in _SIGNED else 1), 7)
        if not (abs(value) < 1e9 and (value > 0 or name in _SIGNED)):
            raise refusal("bad_number", "out_of_range")
        self._used.append(replace(quantity, value=value))
        return self.note(name, round(value, 7 if "tude_deg" in name else 6), span)

    def note(self, name: str, value: float, span: tuple[int, int]) -> float:
        self.values.append(Value(name, value, span, self._text[span[0] : span[1]]))
        return value

    def discard(self, token: Token) -> Quantity:
        self._unused = [pair for pair in self._unused if pair[0] != token]
        return quantity_of(token)

    def finish(self, is_sized: bool = True) -> None:
        """Raises DoubtError if an amount is left that does not merely repeat a used one.

        "One" is spare in "one orbit", but not where it may be the size, as in "up one storey".
        """
        for token, _ in self._unused:
            left = quantity_of(token)
            is_an_article = token.text == "one" and not (is_sized and not self._used)
            if not is_an_article and not any(
                left.kind in (used.kind, "bare")
                and math.isclose(left.value or 0, used.value or 0, rel_tol=0.02)
                for used in self._used
            ):
                said = excerpt(self._text[token.start : token.end])
                raise refusal("stray_number", "stray", amount=said)

    def _all(self, kinds: Sequence[Kind], role: str) -> list[Token]:
        return [t for t, its in self._unused if its == role and quantity_of(t).kind in kinds]

    def _with_strange_words(self, token: Token) -> tuple[int, int]:
        """They are the misheard number, which an answer replaces."""
        tokens, index = self._part.tokens, self._part.index_of(token)
        while index > 1 and tokens[index - 1].text not in FLIGHT_WORDS:
            index -= 1
        return tokens[index].start, token.end


def quantity_of(token: Token) -> Quantity:
    assert token.quantity
    return token.quantity


def _without_restated(amounts: list[tuple[Token, str]]) -> list[tuple[Token, str]]:
    """ "A few feet, say three feet" has one amount."""
    exact = [quantity_of(token) for token, _ in amounts if quantity_of(token).value]
    return [
        (token, role)
        for token, role in amounts
        if role or quantity_of(token).value is not None or not _restates(quantity_of(token), exact)
    ]


def _restates(vague: Quantity, exact: list[Quantity]) -> bool:
    """A lone unit of another size is a correction: "4 meters, feet I mean"."""
    return any(
        q.kind == vague.kind and (not vague.doubtful or q.scale == vague.scale) for q in exact
    )


def _corrected(part: Part) -> list[tuple[Token, str]]:
    """A lone number takes the unit of the amount that it corrects, and a lone unit its number."""
    kept, old = [], None
    for token, role in part.marked:
        new = token.quantity
        if new and role == "no":
            old = new if new.value else old
        elif new and role not in (*SET_ASIDE, *NAMING, "rest"):
            if old and old.value and new.kind == "bare" and new.value:
                new = replace(old, value=new.value * old.scale, doubtful=new.doubtful)
            elif old and old.value and new.kind == old.kind and not (new.value or new.extent):
                new = replace(new, value=old.value / old.scale * new.scale, doubtful=old.doubtful)
            is_a_time = role == "after" and part.beside(token, -1) in ("for", "during", "of")
            kept.append((replace(token, quantity=new), "" if is_a_time else role))
    return kept + _still_meant(part, kept)


def _still_meant(part: Part, kept: list[tuple[Token, str]]) -> list[tuple[Token, str]]:
    """A correction with no verb changes only what it names: "left 3 m, sorry, right"."""
    taken = [t for t in part.having("no") if t.quantity and part.beside(t, -1) != "not"]
    after = {t.text for t in part.having("") if taken and t.start > taken[-1].start}
    if after & (VERBS - {"wait", "hold"}) or part.has("small", "large"):
        return []
    kinds = {quantity_of(token).kind for token, _ in kept}
    if kinds - {"speed"} or not (after & DIRECTIONS.keys() or kinds):
        return []
    return [(token, "") for token in taken if quantity_of(token).kind not in kinds]
