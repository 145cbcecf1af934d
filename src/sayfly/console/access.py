"""Who may reach the console. Whoever does can fly the drone."""

import hmac
import ipaddress
import os
import re
import secrets
import socket
import ssl
from contextlib import suppress
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.settings.schema import ConsoleSettings
from sayfly.storage.paths import data_dir
from sayfly.storage.textfile import read_text

_TOKEN = re.compile(r"[\w.~-]{16,200}", re.ASCII)
_HOST = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)


class Access:
    """Decides where the console listens, and which hosts, pages and tokens it lets in."""

    def __init__(self, settings: ConsoleSettings) -> None:
        self._settings = settings
        try:
            self._address = ipaddress.ip_address(settings.address)
        except ValueError as error:
            raise SayflyError(
                f"console.address is {excerpt(settings.address)}: it should be an IP address of "
                "this machine, or 0.0.0.0 for all of them."
            ) from error
        self.is_local = self._address.is_loopback
        self._names = {"localhost", *settings.names.lower().replace(",", " ").split()}
        self.tls = _tls(settings)
        self.token = ""
        if settings.token_file:
            self.token = _read_token(Path(settings.token_file).expanduser())
        elif self._names != {"localhost"} or not self.is_local:
            self.token = _own_token()
        if not self.is_local:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}

    def listen(self, port: int) -> socket.socket:
        family = socket.AF_INET6 if self._address.version == 6 else socket.AF_INET
        try:
            return socket.create_server((str(self._address), port), family=family)
        except OSError as error:
            raise SayflyError(
                f"The console cannot listen on {self._address}, port {port}: "
                f"{os.strerror(error.errno or 0)}."
            ) from error

    def link(self, port: int) -> str:
        """The token is in the fragment, which a browser sends nowhere."""
        host = f"[{self._address}]" if self._address.version == 6 else str(self._address)
        host = socket.gethostname() if self._address.is_unspecified else host
        fragment = f"#token={self.token}" if self.token else ""
        return f"{'https' if self.tls else 'http'}://{host}:{port}/{fragment}"

    def knows_host(self, host: str) -> bool:
        """Any other name may be a stranger's, pointed at this machine. A tunnel has any port."""
        found = _HOST.fullmatch(host.lower())
        if found is None:
            return False
        name = found[1] or found[2]
        try:
            return ipaddress.ip_address(name).is_loopback or not self.is_local
        except ValueError:
            return name in self._names

    def is_own_page(self, origin: str, host: str) -> bool:
        """Behind a proxy that adds TLS, the page has https and we do not."""
        schemes = ("https",) if self.tls else ("http", "https")
        return origin.lower() in (f"{scheme}://{host.lower()}" for scheme in schemes)

    def accepts(self, token: str) -> bool:
        return not self.token or (token.isascii() and hmac.compare_digest(token, self.token))


def _own_token() -> str:
    """The same in every run, so that a tablet's link goes on working."""
    path = data_dir() / "console-token"
    try:
        with suppress(FileExistsError):
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            with os.fdopen(descriptor, "w") as file:
                file.write(f"{secrets.token_urlsafe(24)}\n")
    except OSError as error:
        raise SayflyError(f"Cannot write {path}: {error.strerror}.") from error
    return _read_token(path)


def _read_token(path: Path) -> str:
    token = read_text(path).strip()
    if not _TOKEN.fullmatch(token):
        raise SayflyError(f"{path}: a token is 16 to 200 letters, digits and marks from . _ ~ -")
    return token


def _tls(settings: ConsoleSettings) -> ssl.SSLContext | None:
    if not settings.certificate:
        if settings.key:
            raise SayflyError("console.key needs console.certificate.")
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    files = [Path(name).expanduser() for name in (settings.certificate, settings.key) if name]
    try:
        # With no password given, OpenSSL would wait for one on the terminal.
        context.load_cert_chain(files[0], files[-1], password="")
    except OSError as error:
        is_malformed = isinstance(error, ssl.SSLError)
        cause = "not a PEM certificate and its unencrypted key" if is_malformed else error.strerror
        raise SayflyError(f"Cannot use {' and '.join(map(str, files))}: {cause}.") from error
    return context
