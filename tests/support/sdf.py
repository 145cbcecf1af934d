"""Small SDF worlds for tests."""

from pathlib import Path

from sayfly.world.description import load_world

WORKSHOP = Path(__file__).parents[2] / "examples/worlds/workshop.sdf"
GROUND = "<plane><normal>0 0 1</normal></plane>"


def box(size="1 1 1"):
    return f"<box><size>{size}</size></box>"


def pose(numbers, attributes=""):
    return f"<pose {attributes}>{numbers}</pose>"


def at(x, y, z, attributes=""):
    return pose(f"{x} {y} {z} 0 0 0", attributes)


def link(shape=None, placed="", name="link", collision=""):
    geometry = f"<geometry>{shape or box()}</geometry>"
    return (
        f'<link name="{name}">{placed}<collision name="c">{collision}{geometry}</collision></link>'
    )


def model(name, *inside):
    return f'<model name="{name}"><static>true</static>{"".join(inside)}</model>'


def world_of(folder, *inside):
    """The first of `inside` is on line 2."""
    path = folder / "lab.sdf"
    lines = ['<sdf version="1.9"><world name="lab">', *inside, "</world></sdf>"]
    path.write_text("\n".join(lines))
    return load_world(str(path))
