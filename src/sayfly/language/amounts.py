"""The quantities of one clause, each of which must be used exactly once."""

from sayfly.language.doubt import DoubtError, question, refusal
from sayfly.language.interpretation import Span
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import FLIGHT_WORDS
from sayfly.language.reading.tokens import Kind, Token, word_set

_NAMES = {
    "distance": "a distance", "duration": "a time", "angle": "an angle", "speed": "a speed",
    "clock": "a clock position", "bare": "a number",
}  # fmt: skip
_NOT_AN_AMOUNT = word_set(
    "in within every each from after than past above below under beyond between"
)


class Amounts:
    """Hands out the quantities of one clause, so that each is used exactly once."""

    def __init__(self, clause: Clause) -> None:
        self._clause = clause
        self._unused = list(clause.amounts)
        self.sources: dict[str, tuple[float, Span]] = {}
        """The value and the origin of each quantity that was taken, by its name in the step."""

    def find(self, *kinds: Kind) -> Token | None:
        return next((t for t in self._unused if t.quantity and t.quantity.kind in kinds), None)

    def take(self, name: str, token: Token | None) -> None:
        if token is None:
            return
        assert token.quantity
        self._unused.remove(token)
        span, before = (token.start, token.end), self._clause.word_before(token)
        if token.quantity.value is None:
            span = self._start_of_strange_words(token), token.end
        if token.quantity.doubtful or (before == "minus" and "altitude" not in self._clause.words):
            raise question("unclear_number", "I did not catch the amount. How much?", span)
        if before in _NOT_AN_AMOUNT:
            raise refusal(
                "condition", f"I cannot follow '{before}' with an amount. Say how far to go."
            )
        if token.quantity.value is not None:
            value = round(token.quantity.value, 6)
            if not 0 < value < 1e9 and name != "heading_deg":
                raise refusal("bad_number", "That amount is zero, or far out of range.")
            self.sources[name] = (value, span)

    def set(self, name: str, value: float, span: Span) -> None:
        self.sources[name] = (value, span)

    def discard(self, token: Token) -> None:
        self._unused.remove(token)

    def values(self) -> dict[str, float]:
        if self._unused:
            raise self._stray(self._unused[0])
        return {name: value for name, (value, _) in self.sources.items()}

    def _start_of_strange_words(self, unit: Token) -> int:
        """They are the misheard number, which an answer replaces."""
        tokens, index = self._clause.tokens, self._clause.tokens.index(unit)
        while index > 1 and tokens[index - 1].text not in FLIGHT_WORDS:
            index -= 1
        return tokens[index].start

    def _stray(self, token: Token) -> DoubtError:
        assert token.quantity
        what = _NAMES[token.quantity.kind]
        return refusal(
            "stray_number", f"I heard {what} that does not fit that order. Say it again."
        )
