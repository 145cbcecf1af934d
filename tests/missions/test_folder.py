import pytest

from sayfly.errors import SayflyError
from sayfly.missions.file import Mission
from sayfly.missions.folder import MissionFolder
from sayfly.plan import Step
from tests.support.missions import write_mission

UP, LAND = (Step("up"),), (Step("land"),)


def test_a_mission_is_found_by_its_file_or_its_name(data_folder):
    write_mission(data_folder, "shed", "{action: up}", head="version: 1\nname: Café round")
    folder = MissionFolder()
    assert [folder.read(name).plan for name in ("SHED", "café_round")] == [UP, UP]
    with pytest.raises(SayflyError, match=r"no mission 'shad'. Did you mean 'shed'"):
        folder.read("shad")
    write_mission(data_folder, "Shed", "{action: land}")
    with pytest.raises(SayflyError, match="names both"):
        folder.read("shed")


def test_replacing_needs_leave_and_keeps_the_users_notes(data_folder):
    head = "# Mind the wires.\nversion: 1\nname: hop\nabout: A check"
    path, folder = write_mission(data_folder, "hop", "{action: up}", head=head), MissionFolder()
    with pytest.raises(SayflyError, match="already a mission"):
        folder.save(Mission("hop", LAND))
    folder.save(Mission("hop", LAND), may_replace=True)
    assert folder.read("hop") == Mission("hop", LAND, "A check")
    assert "# Mind the wires." in path.read_text()


@pytest.mark.parametrize("text", ["steps: [", "version: 2\nname: hop\nlegs: []", ""])
def test_a_damaged_or_newer_file_is_kept_and_hides_no_other(data_folder, text):
    folder = MissionFolder()
    path = folder.save(Mission("hop", UP))
    path.write_text(text)
    with pytest.raises(SayflyError, match=r"hop.yaml, line \d.*leave that file"):
        folder.save(Mission("hop", LAND), may_replace=True)
    folder.save(Mission("other", LAND))
    assert (path.read_text(), folder.read("other").plan) == (text, LAND)


@pytest.mark.parametrize("name", ["../taught", "/tmp/x", "a/b", "..", "", "a\0", "x" * 61])
def test_a_name_cannot_lead_out_of_the_folder(data_folder, name):
    folder = MissionFolder()
    for act in (folder.read, folder.remove, lambda name: folder.save(Mission(name, UP))):
        with pytest.raises(SayflyError, match="cannot name a mission"):
            act(name)
    assert list(data_folder.iterdir()) == []
