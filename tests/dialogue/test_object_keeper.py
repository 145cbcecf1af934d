from sayfly.atlas import MAX_OBJECTS, Atlas, Box
from sayfly.dialogue.object_keeper import ObjectKeeper
from sayfly.plan import Step
from tests.rig import Rig

SHED = Box.around("shed", (0, 9, 1), (2, 2, 2))
FAR = Box.around("person", (0, -9, 1), (1, 1, 2))
AHEAD = Box.around("ladder", (3, 0, 1), (1, 1, 4))


def keeping(**overrides):
    rig = Rig(atlas=Atlas({"shed": SHED}), **overrides).airborne()
    return rig, ObjectKeeper(rig.conversation, rig.settings.places.object_lifetime_s)


def losses(rig):
    rig.advance()
    return [reply for reply in rig.replies if "avoid" in reply]


def test_past_the_limit_the_longest_unreported_goes_aloud_and_a_new_obstacle_is_avoided():
    rig, keeper = keeping()
    for id in range(MAX_OBJECTS + 20):
        keeper.observe({"steady": FAR, str(id): FAR}, (), rig.now)
    keeper.observe({"new": AHEAD}, (), rig.now)
    boxes = rig.pilot.craft.atlas.boxes
    assert (len(boxes), {"shed", "steady", "new", "0"} - {*boxes}) == (MAX_OBJECTS, {"0"})
    assert losses(rig) == ["I can keep only 1,000 objects, so I no longer avoid the person."]
    assert "object_lost" in rig.troubles()
    assert rig.fly(Step("forward", distance_m=5)).reason == "obstacle"
    keeper.keep(rig.now + 31)
    assert losses(rig)[1].endswith("the person and 21 more.")


def test_by_default_an_object_stays_for_ever():
    rig, keeper = keeping()
    keeper.observe({"ladder": AHEAD}, (), rig.now)
    keeper.keep(rig.now + 1e6)
    assert (list(rig.pilot.craft.atlas.boxes), losses(rig)) == (["shed", "ladder"], [])


def test_with_a_lifetime_only_what_is_no_longer_reported_expires():
    rig, keeper = keeping(places__object_lifetime_s=5)
    keeper.observe({"ladder": AHEAD, "person": FAR, "shed": SHED, "gone": FAR}, (), rig.now)
    keeper.observe({"person": FAR}, ["gone"], rig.now + 4)
    keeper.keep(rig.now + 6)
    assert list(rig.pilot.craft.atlas.boxes) == ["shed", "person"]
    assert losses(rig) == ["Objects expire after 5 s unreported, so I no longer avoid the ladder."]
