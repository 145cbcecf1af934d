import pytest

from sayfly import Interpreter
from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.language.taught import TaughtPhrases
from sayfly.plan import Step
from sayfly.world.atlas import Atlas, Place
from tests.support.simulation import Rig

HOME = (Step("return_home"),)

VERSION_1 = """\
# The lab's own.
version: 1
phrases:
- phrase: nap time
  steps:
  - {action: down, distance_m: 0.5, slowly: true}
  - {action: status, topic: battery}
  - {action: land}
"""


@pytest.fixture
def taught(data_folder):
    return TaughtPhrases()


def test_a_taught_phrase_works_at_once_and_in_later_runs(taught):
    running = Interpreter()
    assert running.interpret("blue banana").plan == ()
    taught.teach("Blue banana", HOME)
    for interpreter in (running, Interpreter()):
        assert interpreter.interpret("okay, BLUE banana please!").plan == HOME
    assert running.interpret("take a photo then blue banana").plan == (Step("photo"), *HOME)
    assert running.interpret("don't blue banana").plan == ()
    assert running.interpret("he ate a blue banana").plan == ()


def test_a_quoted_phrase_may_hold_a_comma_and_is_known_with_or_without_it(taught):
    interpreter = Interpreter()
    lesson = interpreter.interpret('when I say "wibble, then wobble", come home')
    assert (lesson.phrase, lesson.proposed) == ("wibble, then wobble", HOME)
    taught.teach(lesson.phrase, HOME)
    for text in ("Wibble, then wobble.", "wibble then wobble"):
        assert interpreter.interpret(text).plan == HOME


def test_inside_a_longer_order_its_words_keep_their_meaning(taught):
    taught.teach("left", (Step("turn_left"),))
    interpreter = Interpreter()
    assert interpreter.interpret("left").plan == (Step("turn_left"),)
    assert interpreter.interpret("go left 2 m").plan == (Step("left", distance_m=2),)


@pytest.mark.parametrize(
    "phrase", ["stop", "please halt", "stop and smell the roses", "don't move", "that's far enough"]
)
def test_stop_cannot_be_shadowed_by_teaching(taught, interpreter, phrase):
    assert interpreter.interpret(f'when I say "{phrase}", go up').reason == "cannot_teach"


@pytest.mark.parametrize("phrase", ["stop", "don't move"])
def test_stop_cannot_be_shadowed_by_editing_the_file(taught, phrase):
    taught.path.write_text(
        f'version: 1\nphrases:\n- {{phrase: "{phrase}", steps: [{{action: up}}]}}\n'
    )
    assert Interpreter().interpret(phrase).plan == (Step("stop"),)


@pytest.mark.parametrize(
    "encode", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_a_version_1_file_opens_whole_and_survives_a_change(taught, encode):
    taught.path.write_bytes(encode(VERSION_1))
    taught.teach("scram", HOME)
    taught.forget("Scram!")
    plan = (
        Step("down", distance_m=0.5, slowly=True),
        Step("status", topic="battery"),
        Step("land"),
    )
    assert taught.read() == {"nap time": plan}
    assert "# The lab's own." in taught.path.read_text()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (VERSION_1.replace("{action: land}", "{action: land"), "not valid YAML"),
        (VERSION_1.replace("0.5", ".nan"), "line 4: distance_m must be a number"),
        (VERSION_1.replace("true", "ture"), "line 4: slowly is true or false"),
        (VERSION_1.replace("steps", "step"), "line 5: unknown key"),
        (VERSION_1.replace("version: 1", "version: 2"), "line 2: this Sayfly reads version 1"),
    ],
)
def test_a_damaged_file_is_reported_and_never_overwritten(taught, damage, message):
    taught.path.write_text(damage)
    with pytest.raises(SayflyError, match=message):
        taught.teach("scram", HOME)
    interpreter = Interpreter()
    assert message in interpreter.warnings[0]
    assert message in interpreter.interpret("when I say scram, land").reply
    assert interpreter.interpret("land").plan == (Step("land"),)
    assert taught.path.read_text() == damage


@pytest.mark.parametrize(
    "phrase",
    [
        *("land", "Land now!", "please land here", "touch down", "set it down", "land the drone"),
        *("home", "go home", "return home", "come back home", "return to launch", "RTB"),
        "go home and land",
    ],
)
def test_land_and_home_cannot_be_taught_another_meaning(taught, interpreter, phrase):
    refusal = interpreter.interpret(f'when I say "{phrase}", go up')
    assert (refusal.reason, "must always mean" in refusal.reply) == ("cannot_teach", True)
    with pytest.raises(SayflyError, match="must always mean"):
        taught.teach(phrase, (Step("up"),))


@pytest.mark.parametrize("phrase", ["home run", "land ho", "go back", "come down", "go home"])
def test_other_phrases_with_those_words_and_their_own_meaning_can_be(taught, phrase):
    taught.teach(phrase, HOME)
    assert taught.sift({}) == ({phrase: HOME}, [])


def test_a_stored_entry_that_is_not_obeyed_is_named_and_kept_and_the_rest_work(taught):
    entries = {"land": "up", "home": "up", "stop it": "up", "wibble": "lnad"}
    taught.path.write_text(
        VERSION_1
        + "".join(f"- {{phrase: {p}, steps: [{{action: {a}}}]}}\n" for p, a in entries.items())
    )
    interpreter = Interpreter()
    plans = [interpreter.interpret(text).plan for text in ("land", "home", "stop it", "nap time")]
    assert [plan[0].action for plan in plans] == ["land", "return_home", "stop", "down"]
    assert len(interpreter.warnings) == 4
    assert "line 9: 'land' must always mean that I land" in interpreter.warnings[0]
    assert "line 12: 'wibble' needs the unknown action 'lnad'" in interpreter.warnings[3]
    taught.teach("scram", HOME)
    taught.forget("home")
    assert list(taught.read()) == ["nap time", "land", "stop it", "wibble", "scram"]


@pytest.mark.parametrize(
    ("written", "step"),
    [
        *((f"action: up, slowly: {w}", Step("up", slowly=True)) for w in ("True", "yes", "ON")),
        *((f"action: up, slowly: {w}", Step("up")) for w in ("False", "no", "null")),
        ("action: Land, place: ~, extent: null", Step("land")),
        ("action: Return home", Step("return_home")),
        ("action: turn-left, extent: Small", Step("turn_left", extent="small")),
    ],
)
def test_a_step_is_read_as_its_writer_means_it(taught, written, step):
    taught.path.write_text(f"version: 1\nphrases:\n- {{phrase: scram, steps: [{{{written}}}]}}\n")
    assert taught.read() == {"scram": (step,)}


@pytest.mark.parametrize(
    ("meaning", "step"),
    [
        (", go to the gizmo", Step("goto", place="gizmo")),
        (" visit the gizmo", Step("goto", place="gizmo")),
        (" mark this spot as the perch", Step("mark", place="perch")),
        (", mission hop", Step.of("mission", name="hop")),
    ],
)
def test_a_phrase_may_stand_for_a_place_or_a_mission(interpreter, meaning, step):
    lesson = interpreter.interpret(f"when I say coffee time{meaning}", ["gizmo"])
    assert (lesson.phrase, lesson.proposed) == ("coffee time", (step,))


def test_a_taught_place_is_flown_to_and_a_phrase_outranks_a_missions_name(taught):
    rig = Rig(Interpreter(), atlas=Atlas().with_place(Place("gizmo", Pose(2, 1, 1.5))))
    rig.airborne().fly("when I say mission one, go to the gizmo", confirm=True)
    assert (rig.fly("mission one").outcome, rig.is_at(2, 1, 1.5)) == ("done", True)
