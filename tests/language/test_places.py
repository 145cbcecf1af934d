import pytest


def written(result):
    return "; ".join(f"{step.action} {step.place or ''}".strip() for step in result.plan)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fly to the fridge", "goto fridge"),
        ("could you go over to the thing that keeps food cold?", "goto thing that keeps food cold"),
        ("go to the thing that keeps food cold", "goto thing that keeps food cold"),
        ("come to a standstill", "stop"),
        ("go to the thing you drive", "goto thing you drive"),
        ("orbit the thing you keep tools in", "orbit thing you keep tools in"),
        ("fly to the thing we eat dinner at", "goto thing we eat dinner at"),
        (
            "fly to the thing that pumps water at the farm",
            "goto thing that pumps water at the farm",
        ),
        ("go to where the car is", "goto car"),
        ("go to the red and white box and land", "goto red and white box; land"),
        (
            "take off, head to the car, take a photo, then come home",
            "takeoff; goto car; photo; return_home",
        ),
        ("go to the shed after you climb two meters", "up; goto shed"),
        ("go to the fridge no wait go to the car", "goto car"),
        ("Remember this spot as the gate.", "mark gate"),
        ("go up 2 m and call this place base camp", "up; mark base camp"),
        ("go back to the gate", "goto gate"),
        ("go back to the start", "return_home"),
        ("go to the left", "left"),
        ("go to the car stop", "stop"),
        ("go to the fridge, no, the car", "goto car"),
        ("go to the fridge and the car", "goto fridge; goto car"),
        ("turn to the fridge", "look_at fridge"),
    ],
)
def test_an_order_that_names_a_place(interpreter, text, expected):
    assert written(interpreter.interpret(text)) == expected


@pytest.mark.parametrize("way", ["up", "down", "left", "forward"])
def test_a_place_is_never_marked_without_the_move_that_leads_to_it(interpreter, way):
    result = interpreter.interpret(f"go {way} and call this place base camp")
    assert written(result) in (f"{way}; mark base camp", "")


@pytest.mark.parametrize("names", [(), ("car", "fridge", "table")])
@pytest.mark.parametrize(
    "text",
    [
        "don't go to the car",
        "go to the car if it is safe",
        "go to the car tomorrow",
        "I need to go to the car",
        "tell Bob to go to the car",
        "go to the next page",
        "remember this spot as home",
    ],
)
def test_what_is_no_order_to_fly_there_now_moves_nothing(interpreter, text, names):
    assert interpreter.interpret(text, names).plan == ()


def test_an_unusual_name_needs_a_world(interpreter):
    assert interpreter.interpret("go to the zorblat").plan == ()
    assert written(interpreter.interpret("go to the zorblat", ["car"])) == "goto zorblat"
