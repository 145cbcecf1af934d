import pytest

from sayfly.cli.flying.script_lines import orders_in

MARKERS = "1. |1.|12) |(3) |2.1. |4: |5 - |Step 6: |- |* |\u2022\t|- [ ] |a) |  - 7. |1 |1\t"


@pytest.mark.parametrize("marker", MARKERS.split("|"))
@pytest.mark.parametrize("comment", ["", "  # then land", "#up 3 m", " // then land"])
def test_a_list_marker_and_a_comment_are_no_part_of_the_order(marker, comment):
    assert list(orders_in([f"{marker}turn right{comment}"])) == [(1, "turn right")]


@pytest.mark.parametrize(
    "line",
    [
        *("1.5 m forward", "1 meter up", "-2 m forward", "180 turn left", "1,5 m left"),
        *("1-2 m up", "step 1 m left", "step 1.5 m left", "go to bay #2", "a bit left"),
    ],
)
def test_an_amount_or_a_name_is_left_as_it_is(line):
    assert list(orders_in([line])) == [(1, line)]


def test_lines_with_no_order_are_skipped_and_still_counted():
    lines = ["```text", "#1 tour", "1 take off", "", "---", "2. # go up", "2 land", "```"]
    assert list(orders_in(lines)) == [(3, "take off"), (7, "land")]
