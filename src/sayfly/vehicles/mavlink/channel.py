"""Bytes to and from the autopilot. Once a channel is open, nothing here blocks or raises."""

import errno
import os
import socket
import struct
from contextlib import suppress
from pathlib import Path
from typing import Any

import serial

from sayfly.errors import SayflyError, excerpt
from sayfly.vehicles.mavlink.address import Endpoint, NetworkAddress, SerialAddress, parse_address

_READS = 200
"""At most, in one tick, so that a flood cannot hold up the setpoints."""
_RETRY_S = 0.5


class Channel:
    """A serial port or a socket that is read and written without waiting."""

    error = ""
    """The system's last complaint."""

    def read(self, now: float) -> list[tuple[bytes, Any]]:
        """What has arrived, each piece with its sender."""
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        """What cannot go now is dropped, since a late setpoint is a wrong one."""
        raise NotImplementedError

    def answer(self, sender: Any) -> None:
        """That sender is the autopilot."""

    def reset(self) -> None:
        """Discard whatever is still on its way out, and connect afresh."""

    def close(self) -> None:
        self.reset()


class _Udp(Channel):
    def __init__(self, address: NetworkAddress) -> None:
        family, first = _resolve(address.local or address.remote)
        self._peer = _resolve(address.remote, family)[1] if address.remote else None
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        try:
            if address.local:
                self._socket.bind(first)
            else:
                self._socket.connect(first)  # So that nobody else is heard.
        except OSError:
            self._socket.close()
            raise

    def read(self, now: float) -> list[tuple[bytes, Any]]:
        pieces: list[tuple[bytes, Any]] = []
        with suppress(OSError):
            while len(pieces) < _READS:
                pieces.append(self._socket.recvfrom(65536))
        return pieces

    def write(self, data: bytes) -> None:
        try:
            if self._peer:
                self._socket.sendto(data, self._peer)
        except OSError as error:
            self.error = _words(error)

    def answer(self, sender: Any) -> None:
        self._peer = sender

    def close(self) -> None:
        self._socket.close()


class _Stream(Channel):
    """One that can break, and is then opened again."""

    def __init__(self) -> None:
        self._file: Any = None
        self._tried_at = -_RETRY_S

    def read(self, now: float) -> list[tuple[bytes, Any]]:
        try:
            if self._file is None and now - self._tried_at >= _RETRY_S:
                self._tried_at = now
                self._file = self._open()
            return [(self._receive(), None)] if self._file else []
        except BlockingIOError:
            return []
        except OSError as error:
            self._break(error)
            return []

    def write(self, data: bytes) -> None:
        try:
            if self._file:
                os.write(self._file.fileno(), data)
        except BlockingIOError:
            pass
        except OSError as error:
            self._break(error)

    def reset(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _break(self, error: OSError) -> None:
        self.error = _words(error)
        self.reset()

    def _open(self) -> Any:
        raise NotImplementedError

    def _receive(self) -> bytes:
        return os.read(self._file.fileno(), 65536)


class _Tcp(_Stream):
    def __init__(self, address: NetworkAddress) -> None:
        super().__init__()
        self._family, self._target = _resolve(address.local or address.remote)
        self._server = (
            socket.create_server(self._target, family=self._family) if address.local else None
        )
        if self._server:
            self._server.setblocking(False)

    def close(self) -> None:
        super().close()
        if self._server:
            self._server.close()

    def _open(self) -> socket.socket:
        line = self._server.accept()[0] if self._server else socket.socket(self._family)
        line.setblocking(False)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Closing then discards what was not sent, which would otherwise arrive late.
        line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if not self._server and (code := line.connect_ex(self._target)) != errno.EINPROGRESS:
            self.error = os.strerror(code) if code else ""
        return line

    def _receive(self) -> bytes:
        if data := super()._receive():
            return data
        raise OSError("the other end closed the connection")


class _Serial(_Stream):
    def __init__(self, address: SerialAddress) -> None:
        super().__init__()
        self._address = address
        self._file = self._open()

    def _open(self) -> Any:
        device = Path(self._address.device)
        if not device.is_char_device():
            raise OSError("it is no serial device" if device.exists() else "it does not exist")
        return serial.Serial(str(device), self._address.baud, timeout=0, exclusive=True)


def open_channel(url: str) -> Channel:
    address = parse_address(url)
    try:
        if isinstance(address, SerialAddress):
            return _Serial(address)
        return _Udp(address) if address.protocol == "udp" else _Tcp(address)
    except (OSError, ValueError) as error:
        cure = {
            errno.EACCES: " A serial port needs your user in the group dialout.",
            errno.EADDRINUSE: " Is a ground station or MAVROS on that port?",
            errno.EAGAIN: " Another program has it open.",
        }.get(getattr(error, "errno", 0), "")
        raise SayflyError(f"Cannot open {excerpt(url, 100)}: {_words(error)}.{cure}") from error


def _resolve(endpoint: Endpoint | None, family: int = 0) -> tuple[socket.AddressFamily, Any]:
    """Once only, since a look-up can take seconds. Autopilots listen on IPv4, so that is first."""
    assert endpoint
    found = socket.getaddrinfo(*endpoint, family, socket.SOCK_DGRAM)
    best = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return best[0], best[4]


def _words(error: Exception) -> str:
    code = getattr(error, "errno", None) or 0
    return os.strerror(code) if code > 0 else getattr(error, "strerror", None) or str(error)
