import pytest

from sayfly.console.access import Access
from sayfly.errors import SayflyError
from sayfly.settings import load_settings


def access(**changes):
    return Access(load_settings().console.model_copy(update=changes))


def test_by_default_it_listens_on_loopback_and_needs_no_token():
    with access().listen(0) as door:
        assert door.getsockname()[0] == "127.0.0.1"
        with pytest.raises(SayflyError, match="already in use"):
            access().listen(door.getsockname()[1])
    assert access().link(8700) == "http://127.0.0.1:8700/"


@pytest.mark.parametrize("change", [{"address": "0.0.0.0"}, {"names": "drone.example"}])
def test_serving_further_needs_a_token_that_is_private_and_lasts(data_folder, change):
    further = access(**change)
    assert not any(map(further.accepts, ["", "é", further.token[:-1]]))
    assert further.accepts(access(**change).token)
    assert further.link(1).endswith(f"/#token={further.token}")
    assert (data_folder / "console-token").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("host", "on_loopback", "further"),
    [
        ("localhost:9000", True, True),
        ("[::1]:8700", True, True),
        ("192.0.2.7:8700", False, True),
        ("Drone.Example", False, True),
        ("other.example:8700", False, False),
        ("localhost.other.example", False, False),
        ("127.0.0.1@other.example", False, False),
        ("", False, False),
    ],
)
def test_only_our_own_host_names_are_served(data_folder, host, on_loopback, further):
    assert access().knows_host(host) == on_loopback
    assert access(address="0.0.0.0", names="drone.example").knows_host(host) == further


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"address": "everywhere"}, "should be an IP address"),
        ({"token_file": "{}/short"}, "a token is 16 to 200"),
        ({"token_file": "{}/absent"}, "Cannot read"),
        ({"certificate": "{}/short"}, "not a PEM certificate"),
        ({"certificate": "{}/absent"}, "No such file"),
        ({"key": "{}/short"}, "needs console.certificate"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, change, message):
    (tmp_path / "short").write_text("1234\n")
    with pytest.raises(SayflyError, match=message):
        access(**{name: value.format(tmp_path) for name, value in change.items()})
