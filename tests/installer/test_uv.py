import os
import subprocess
import sys

from sayfly.installer.uv import pip_settings, uv_variables


def test_uv_is_given_the_indexes_that_pip_would_use(tmp_path):
    (tmp_path / "pip.conf").write_text(
        "[global]\nindex-url = file:///first\ntimeout = 7.5\n"
        "extra-index-url =\n  file:///a\n  file:///b\nfind-links = /ignored\n"
        "[install]\nindex-url = file:///second\n[download]\nindex-url = file:///third\n"
    )
    environment = {name: value for name, value in os.environ.items() if "PIP_" not in name}
    environment["PIP_CONFIG_FILE"] = str(tmp_path / "pip.conf")
    environment["PIP_FIND_LINKS"] = f"{tmp_path} {tmp_path}/absent file:///c"
    command = [sys.executable, "-m", "pip", "config", "list"]
    listing = subprocess.check_output(command, env=environment, text=True)
    assert uv_variables(pip_settings(listing)).items() >= {
        ("UV_INDEX_URL", "file:///second"),
        ("UV_EXTRA_INDEX_URL", "file:///a file:///b"),
        ("UV_FIND_LINKS", f"{tmp_path},file:///c"),
        ("UV_HTTP_TIMEOUT", "7"),
    }
