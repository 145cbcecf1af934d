import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.sentence import read_words

ONES = "zero one two three four five six seven eight nine".split()
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split()
UNITS = {
    "m": ("distance", 1),
    "metres": ("distance", 1),
    "cm": ("distance", 0.01),
    "millimeters": ("distance", 0.001),
    "feet": ("distance", 0.3048),
    "ft": ("distance", 0.3048),
    "inches": ("distance", 0.0254),
    "yards": ("distance", 0.9144),
    "seconds": ("duration", 1),
    "minutes": ("duration", 60),
    "ms": ("duration", 0.001),
    "degrees": ("angle", 1),
    "radians": ("angle", 57.29578),
    "m/s": ("speed", 1),
    "feet per second": ("speed", 0.3048),
    "km/h": ("speed", 0.2777778),
    "miles an hour": ("speed", 0.44704),
    "knots": ("speed", 0.5144444),
}


def spelt(number, glue=" ", conjunction=" "):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = (
                f"{conjunction}{spelt(number % size, glue, conjunction)}" if number % size else ""
            )
            return f"{spelt(number // size, glue)} {name}{rest}"
    if number < 20:
        return (ONES + TEENS)[number]
    return TENS[number // 10] + (f"{glue}{ONES[number % 10]}" if number % 10 else "")


def by_digit(digits):
    return " ".join(ONES[int(digit)] for digit in digits)


WHOLES = st.integers(1, 9999)
WRITTEN = st.one_of(
    WHOLES.map(lambda n: (f"{n:,}", n)),
    st.builds(
        lambda n, glue, conjunction: (spelt(n, glue, conjunction), n),
        WHOLES,
        st.sampled_from(" -"),
        st.sampled_from([" ", " and "]),
    ),
    st.builds(lambda n, d: (f"{n}.{d:02}", n + d / 100), st.integers(0, 999), st.integers(1, 99)),
    st.builds(
        lambda n, d: (f"{spelt(n)} point {by_digit(f'{d:02}')}", n + d / 100),
        st.integers(0, 99),
        st.integers(1, 99),
    ),
    st.builds(
        lambda n, part: (spelt(n) + part[0], n + part[1]),
        st.integers(1, 999),
        st.sampled_from(
            [(" and a half", 0.5), (" and three quarters", 0.75), (" and two thirds", 2 / 3)]
        ),
    ),
    st.builds(
        lambda n, part: (f"{n}{part[0]}", n + part[1]),
        st.integers(1, 99),
        st.sampled_from([(" 1/2", 0.5), ("¼", 0.25)]),
    ),
    st.integers(0, 359).map(lambda n: (by_digit(f"{n:03}"), n)),
)


def quantities(text):
    return [token.quantity for token in fold_quantities(read_words(text)) if token.quantity]


@given(WRITTEN, st.sampled_from(sorted(UNITS)))
def test_any_number_and_unit_survives_being_written_out_and_read_back(number, unit):
    (text, value), (kind, size) = number, UNITS[unit]
    (quantity,) = quantities(f"go {text} {unit}")
    assert (quantity.kind, quantity.doubtful) == (kind, False)
    assert quantity.value == pytest.approx(value * size, rel=1e-6)


@given(
    st.integers(1, 30),
    st.integers(1, 11),
    st.sampled_from(["{} feet {} inches", "{} ft and {} inches", "{}'{}\"", "{} foot {}"]),
)
def test_feet_and_inches_add_up(feet, inches, form):
    (quantity,) = quantities("up " + form.format(feet, inches))
    assert quantity.value == pytest.approx(0.3048 * feet + 0.0254 * inches)


@pytest.mark.parametrize(
    "text",
    [
        "one one meters",
        "four five feet",
        "climb two five meters",
        "two ninety degree turns",
        "go meters",
    ],
)
def test_an_amount_that_reads_two_ways_is_doubtful(text):
    assert quantities(text)[0].doubtful
