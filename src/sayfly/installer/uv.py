"""Runs uv, which is many times quicker than pip, but reads none of pip's configuration."""

import ast
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from sayfly.errors import SayflyError

_UV = "uv==0.14.0"
_VARIABLES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "timeout": "UV_HTTP_TIMEOUT",
    "default-timeout": "UV_HTTP_TIMEOUT",
    "keyring-provider": "UV_KEYRING_PROVIDER",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
}
"""uv's for each of pip's settings. As arguments, their passwords would show in `ps`."""


class Uv:
    """Installs into one environment, from the indexes that its pip would use."""

    def __init__(self, venv: Path) -> None:
        self._venv, self._log = venv, venv / "install.log"
        self._environment = dict(os.environ)
        pip = [str(venv / "bin/python"), "-m", "pip", "--disable-pip-version-check"]
        listing = subprocess.Popen([*pip, "config", "list"], stdout=subprocess.PIPE, text=True)
        if not any(venv.glob(f"lib/*/site-packages/{_UV.replace('==', '-')}.dist-info")):
            self._check(self._run([*pip, "install", "--ignore-installed", "--no-cache-dir", _UV]))
        self.pip_settings = pip_settings(listing.communicate()[0])
        self._environment = uv_variables(self.pip_settings) | self._environment

    def install(self, arguments: Sequence[str]) -> None:
        self._check(self._install(arguments))

    def could_install(self, arguments: Sequence[str]) -> bool:
        return self._install(["--dry-run", "--no-deps", *arguments])

    def _install(self, arguments: Sequence[str]) -> bool:
        command = [str(self._venv / "bin/uv"), "pip", "install", "--system-certs"]
        command += ["--python", str(self._venv / "bin/python")]
        if self.pip_settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
            command.append("--no-index")
        for path in self.pip_settings.get("constraint", "").split():
            command += ["--constraints", path]
        return self._run([*command, *arguments])

    def _run(self, command: Sequence[str]) -> bool:
        with self._log.open("wb") as log:
            return not subprocess.call(
                command, env=self._environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def _check(self, succeeded: bool) -> None:
        if not succeeded:
            ending = "\n".join(self._log.read_text(errors="replace").splitlines()[-8:])
            raise SayflyError(
                f"The installation failed. Check the network. The end of {self._log}:\n{ending}"
            )


def pip_settings(listing: str) -> dict[str, str]:
    """Those that `pip install` would use, from the output of `pip config list`."""
    pairs = [line.partition("=")[::2] for line in listing.splitlines()]
    return {
        key.removeprefix(section): ast.literal_eval(value)
        for section in ("global.", "install.", ":env:.")
        for key, value in pairs
        if key.startswith(section)
    }


def uv_variables(settings: Mapping[str, str]) -> dict[str, str]:
    values = {name: value.strip() for name, value in settings.items() if name in _VARIABLES}
    for name in values.keys() & {"extra-index-url", "trusted-host"}:
        values[name] = " ".join(values[name].split())
    for name in values.keys() & {"timeout", "default-timeout"}:
        values[name] = values[name].partition(".")[0]
    if values.get("keyring-provider") != "subprocess":  # The only one that uv has.
        values.pop("keyring-provider", None)
    # pip passes over a folder that is not there, and uv would stop.
    links = map(os.path.expanduser, values.get("find-links", "").split())
    values["find-links"] = ",".join(link for link in links if "://" in link or Path(link).exists())
    found = {_VARIABLES[name]: value for name, value in values.items() if value}
    return found | {"UV_INDEX_STRATEGY": "unsafe-best-match"}  # As pip chooses among indexes.
