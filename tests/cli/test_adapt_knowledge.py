from sayfly.knowledge import DEFAULT_MODEL, Space, facts
from sayfly.knowledge.space import users_adapter
from sayfly.settings import load_settings
from sayfly.training.knowledge import lessons
from tests.support.spaces import run_here


def test_a_users_pairs_are_learnt_and_the_result_is_found(capsys, data_folder, monkeypatch):
    monkeypatch.setattr(lessons, "_THINGS", 3)
    monkeypatch.setattr(lessons, "_EPISODE", 3)
    monkeypatch.setattr(facts, "other_relations", lambda: [[("a", "b"), ("c", "d")]])
    pairs = {"our oldest rover": "zorbo", "the charging dock": "quimby", "the test rig": "flarn"}
    rows = "".join(f"{description},{label}\n" for description, label in pairs.items())
    (data_folder / "lab.csv").write_text(f"description,label\n{rows}")

    def scores():
        space = Space(load_settings().encoder)
        labels = space.encode([f"a {label}" for label in pairs.values()])
        return (space.encode(list(pairs)) * labels).sum(axis=1)

    before = scores()
    command = "adapt", "knowledge", data_folder / "lab.csv", "--steps", 16, "--json"
    status, (row,), _ = run_here(capsys, *command)
    assert (status, row["output"]) == (0, str(users_adapter(DEFAULT_MODEL)))
    assert (scores() - before).mean() > 0.01
