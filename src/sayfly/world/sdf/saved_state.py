"""The <state> that Gazebo Classic saves with a world, which says where its models were moved to."""

from sayfly.world.sdf.document import Tag


def apply_state(world: Tag) -> None:
    """Write it into the models themselves, since today's Gazebo passes over it."""
    for state in world.children("state"):
        world.remove(state)
        known = {_name_of(model) for model in world.children("model", "include")}
        world.extend(m for m in state.findall("insertions/model") if m.get("name") not in known)
        deleted = {(name.text or "").strip() for name in state.findall("deletions/name")}
        poses = {model.name: model.child("pose") for model in state.children("model")}
        for model in world.children("model", "include"):
            if _name_of(model) in deleted:
                world.remove(model)
            elif (pose := poses.get(_name_of(model))) is not None:
                model[:] = [pose, *(child for child in model if child.tag != "pose")]


def _name_of(model: Tag) -> str:
    return model.name or model.word("name") or model.word("uri").rstrip("/").rpartition("/")[2]
