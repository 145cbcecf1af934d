"""What a phrase can be an example of."""

from sayfly.language.trained import ACTIONS

STATUS_TOPICS = {
    f"status_{topic}": topic for topic in ("battery", "height", "heading", "position", "speed")
}
INTENTS = ("yes", "no", "again", "more", "other_way", "undo", "help", "release", "engage")
"""Said to the drone, but no step of a plan."""

MISSING = {
    "which_turn": "Left or right?",
    "which_way": "Which way?",
    "which_height": "To what height?",
    "which_speed": "What speed?",
    "which_heading": "Which heading?",
}
"""Orders that lack a part, with the question that asks for it."""

CUT_MOTORS = "cut_motors"
CHATTER, NEGATED, UNSUPPORTED = "chatter", "negated", "unsupported"
SEVERAL = "several"
"""More than one order. Its examples are made by joining the others."""

ORDERS = (*ACTIONS, CUT_MOTORS, *STATUS_TOPICS)
LABELS = (*ORDERS, *INTENTS, *MISSING, NEGATED, UNSUPPORTED, CHATTER, SEVERAL)

CUSTOM = "custom"
"""A taught phrase or a lab's action. The adapted space knows neither."""
