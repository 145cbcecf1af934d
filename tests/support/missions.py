"""Mission files as a user would write them."""


def write_mission(data_folder, name, *steps, head=None):
    """The first step is on line 4."""
    path = data_folder / "missions" / f"{name}.yaml"
    path.parent.mkdir(exist_ok=True)
    head = head or f"version: 1\nname: {name}"
    path.write_text(f"{head}\nsteps:\n" + "".join(f"- {step}\n" for step in steps))
    return path
