"""What the reader can say of a text: a label and flags for each part, and a role for each word.

`config/utterances/README.md` explains each.
"""

from sayfly.language.trained import ACTIONS, MOVES

STATUS_TOPICS = {
    f"status_{topic}": topic for topic in ("battery", "height", "heading", "position", "speed")
}
MISSING = ("which_turn", "which_way", "which_height", "which_speed", "which_heading")
"""Orders that lack a part."""
FOLLOW_UPS = ("again", "more", "other_way", "undo")
CUT_MOTORS, CHATTER, NEGATED, UNSUPPORTED = "cut_motors", "chatter", "negated", "unsupported"

FIRST_LABELS = (
    *(*ACTIONS, CUT_MOTORS, *STATUS_TOPICS, "yes", "no", *FOLLOW_UPS, "help", "release", "engage"),
    *(*MISSING, NEGATED, UNSUPPORTED, CHATTER),
)
"""Those that an adapter of format 1 knows. Their examples are in `config/phrases`."""
JOBS = (
    *"move goto goto_point goto_geo look_at avoid retrace orbit shape survey photograph".split(),
    *"follow mark pause resume run_mission list_conditions cancel_conditions".split(),
)
PATTERNS, LOOPS, CONDITIONS = ("orbit", "shape", "survey"), ("repeat", "until"), ("if", "when")
SAVE_MISSION, LIST_MISSIONS, RUN_MISSION = "save_mission", "list_missions", "run_mission"
PREVIEW_MISSION, DESCRIBE_MISSION = "preview_mission", "describe_mission"
ON_MISSIONS = (SAVE_MISSION, PREVIEW_MISSION, DESCRIBE_MISSION, LIST_MISSIONS)
QUESTIONS = ("ask_where", "ask_near", "ask_doing", "ask_why", "ask_other")
INTENTS = (
    *("yes", "no", *FOLLOW_UPS, "closer", "instead", "help", "release", "engage"),
    *(*ON_MISSIONS, *QUESTIONS),
)
"""Said to the drone, but no step of a plan."""
NO_ORDERS = (NEGATED, UNSUPPORTED, "sight", CHATTER, "foreign")
LABELS = tuple(dict.fromkeys((*FIRST_LABELS, *JOBS, *LOOPS, *CONDITIONS, *INTENTS, *NO_ORDERS)))

SHAPES = tuple("square rectangle triangle pentagon hexagon octagon circle eight spiral".split())
NOSES = ("along", "inward", "outward")
_SIDES = tuple("above front behind left right north south east west".split())
LINKS = ("while", "early", "detail", "loop", "cond")
"""The flags that any order may have."""
OWN_FLAGS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("forward", "backward", "left", "right"), ("world",)),
    **dict.fromkeys(("turn_around", "face"), ("left", "right")),
    "move": (*MOVES, "world"),
    "goto": (*_SIDES, "away", "pass"),
    "land": (*_SIDES, "beside"),
    "photograph": (*_SIDES, "all"),
    "look_at": ("keep",),
    "orbit": ("ccw",),
    "shape": (*SHAPES, "ccw", *NOSES),
    "photo": ("down",),
}
FLAGS = tuple(dict.fromkeys((*LINKS, *(flag for own in OWN_FLAGS.values() for flag in own))))

NAMING = ("p", "via", "home", "name")
ROLES = (
    *("", "no", "remark", "pad", "odd", *NAMING, "rest"),
    *"alt heading radius diameter laps rise way gap over every sides x y z lat lon".split(),
    *("below", "above", "after"),
)
"""`rest` is any word of a name but its first."""

TAGS = ("start", *(f"role:{role}" for role in ROLES), *(f"flag:{flag}" for flag in FLAGS))
"""What the heads give for each word, after its vector."""
