"""The closed classes of words that structure is read from. Open wording is the encoder's job."""

from sayfly.language.reading.numbers import NUMBER_WORDS
from sayfly.language.reading.tokens import word_set
from sayfly.language.reading.units import UNITS


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


COMPASS_POINTS = {"north": 0, "east": 90, "south": 180, "west": 270}

DIRECTIONS = _by_word(
    {
        "forward": "forward forwards ahead straight onward onwards frontward frontwards fwd",
        "backward": "backward backwards back rearward rearwards astern aft",
        "left": "left leftward leftwards port portside larboard",
        "right": "right rightward rightwards starboard",
        "up": "up upward upwards higher skyward skywards",
        "down": "down downward downwards lower",
        "turn_left": "counterclockwise anticlockwise ccw widdershins",
        "turn_right": "clockwise cw",
        **{
            point: f"{point} {point}ward {point}wards {point}bound {point}erly"
            for point in COMPASS_POINTS
        },
    }
)
DIRECTED_VERBS = _by_word(
    {
        "up": "climb ascend rise",
        "down": "descend sink drop",
        "forward": "advance",
        "backward": "reverse retreat",
    }
)
ONLY_ANGLES = (45, 90, 135, 180, 270, 360)
"""As metres, these would be far outside any usual fence."""
SIDES = {"left": "left", "turn_left": "left", "right": "right", "turn_right": "right"}

MOVE_VERBS = word_set(
    "go move fly slide strafe shift head come drive travel proceed step scoot sidestep drift glide "
    "nudge walk crab"
)
TURN_VERBS = word_set("turn rotate spin pivot yaw swivel twist pan swing veer")
FACE_VERBS = word_set("face look point aim")
SELF_CONTAINED = word_set(
    "uturn land takeoff launch liftoff touchdown hover wait pause hold stop halt freeze "
    "return home "
    "photo picture pic snapshot shot photograph photos pictures faster slower accelerate "
    "decelerate status battery"
)
"""Words that make an order with no direction."""
OTHER_VERBS = word_set("take snap grab send lift touch slow speed set report tell keep continue")
VERBS = (
    MOVE_VERBS
    | TURN_VERBS
    | FACE_VERBS
    | OTHER_VERBS
    | frozenset(DIRECTED_VERBS)
    | word_set("land takeoff launch hover wait pause hold stop halt return accelerate decelerate")
)

HEDGES = word_set(
    "about around roughly approximately approx exactly precisely maybe perhaps just only another "
    "like say a an some good further additional extra"
)
"""What may stand between a preposition and its amount."""
REPEATERS = word_set("another again more further farther")
SMALL = word_set(
    "bit little tad touch slightly slight smidge smidgen smidgeon hair nudge inch skosh tiny mite "
    "fraction marginally whisker wee"
)
SLOWLY = word_set("slowly gently carefully gradually")
GLUE = (
    HEDGES
    | REPEATERS
    | SLOWLY
    | word_set(
        "to the your you it by for at of on in and or so then now first also too over toward "
        "towards side hand direction way bit little slightly quickly do make let's that this her "
        "yourself due instead"
    )
)
"""Words that carry no order of their own."""

NEGATORS = word_set("not never no neither nor without avoid refrain nothing nobody negative")
NARRATIVE = word_set(
    "he she they him them his their was were had said told says went yesterday did my"
)
HEADING_WORDS = word_set("heading bearing hdg course azimuth")
HEIGHT_WORDS = word_set(
    "altitude height alt high elevation ground floor deck agl level maintain above"
)

FLIGHT_WORDS = (
    frozenset(DIRECTIONS)
    | VERBS
    | SELF_CONTAINED
    | GLUE
    | SMALL
    | HEADING_WORDS
    | HEIGHT_WORDS
    | NUMBER_WORDS
    | frozenset(UNITS)
    | word_set(
        "off round before after twice please going is what me drone robot per shot image base "
        "any increase decrease position sideways plus minus change photograph , ;"
    )
)


def plain_verb(word: str) -> str:
    """'climb' for 'climbing' and 'climbed'. Any other word is returned as it is."""
    stem = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("ed")
    stems = (stem, f"{stem}e", stem[:-1]) if stem != word else ()
    irregular = {
        "taken": "take",
        "gone": "go",
        "flown": "fly",
        "risen": "rise",
        "backing": "back",
        "backed": "back",
    }
    return irregular.get(word) or next((verb for verb in stems if verb in VERBS), word)
