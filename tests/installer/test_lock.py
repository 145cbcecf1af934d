import pytest
from packaging.requirements import Requirement

from sayfly.installer.groups import package_name, requirements
from sayfly.installer.lock import LOCK, NUMPY_1_LOCK, UNLOCKED


def applying(lines, python):
    machine = {"python_version": python, "python_full_version": f"{python}.0"}
    parsed = [Requirement(line) for line in lines if not line.startswith("#")]
    return [each for each in parsed if not each.marker or each.marker.evaluate(machine)]


@pytest.mark.parametrize("python", ["3.10", "3.11", "3.12", "3.13"])
@pytest.mark.parametrize("lock", [LOCK, NUMPY_1_LOCK])
def test_the_locks_meet_setup_cfg(lock, python):
    pins = applying(lock.read_text().splitlines(), python)
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    lines = [line for name, group in requirements().items() if name != UNLOCKED for line in group]
    for needed in applying(lines, python):
        version = versions.get(package_name(needed.name))
        assert version, f"{needed} is not locked. Run script/lock."
        assert version in needed.specifier, f"{needed} is locked at {version}. Run script/lock."
    assert versions["numpy"][0] == ("1" if lock == NUMPY_1_LOCK and python != "3.13" else "2")
    assert not any(pin.url or "+" in str(pin.specifier) for pin in pins)
