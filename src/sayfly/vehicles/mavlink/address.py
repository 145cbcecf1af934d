"""Where the autopilot is, in the spellings of pymavlink, MAVSDK and MAVROS."""

import re
from dataclasses import dataclass

from sayfly.errors import SayflyError, excerpt

Endpoint = tuple[str, int]

_EXAMPLES = "such as /dev/ttyACM0, /dev/ttyTHS1:921600, udpin:127.0.0.1:14540 or tcp:127.0.0.1:5760"
_ANY = "0.0.0.0"
_BAUD = 57_600
_MAVROS_PORTS = 14555, 14550
"""What MAVROS takes for a UDP port that is left out: its own, and the other end's."""
_SERIAL = re.compile(r"(?:serial:(?://)?)?(/dev/[^,?]+?)(?:[:,](\d{1,9}))?", re.ASCII)
_NETWORK = re.compile(r"(udp|udpin|udpout|tcp|tcpin|tcpout|tcp-l):(//)?(.*?)/?")
_ENDPOINT = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[\w.-]*)(?::(\d{1,9}))?", re.ASCII)


@dataclass(frozen=True)
class SerialAddress:
    """An autopilot on a serial port."""

    device: str
    baud: int


@dataclass(frozen=True)
class NetworkAddress:
    """An autopilot that is reached over UDP or TCP."""

    protocol: str
    """udp or tcp."""
    local: Endpoint | None = None
    """Where to listen."""
    remote: Endpoint | None = None
    """Whom to call."""


def parse_address(url: str) -> SerialAddress | NetworkAddress:
    """It is never handed to pymavlink, which would replay a file of that name, or run it."""
    url = url.strip()
    if not url:
        raise SayflyError(
            f"The mavlink vehicle needs --connect, connect:= or mavlink.connect, {_EXAMPLES}."
        )
    if "?" in url:
        raise _bad(url, "it takes no options. mavlink.system_id chooses among autopilots")
    if url.isprintable() and (serial := _SERIAL.fullmatch(url)):
        baud = int(serial[2] or _BAUD)
        if not 9600 <= baud <= 12_000_000:
            raise _bad(url, f"{baud} is no usable baud rate")
        return SerialAddress(serial[1], baud)
    if network := _NETWORK.fullmatch(url):
        return _network(url, network[1], bool(network[2]), network[3])
    raise _bad(url, f"give a serial device, or a UDP or TCP address, {_EXAMPLES}")


def _network(url: str, scheme: str, has_slashes: bool, rest: str) -> NetworkAddress:
    if scheme == "udp" and "@" in rest:
        ours, _, theirs = rest.partition("@")
        host, port = _endpoint(url, ours, _MAVROS_PORTS[0])
        remote = _endpoint(url, theirs, _MAVROS_PORTS[1])
        return NetworkAddress("udp", (host or _ANY, port), remote if remote[0] else None)
    host, port = _endpoint(url, rest)
    if scheme == "udp" and has_slashes and host not in ("", _ANY):
        raise _bad(
            url, f"write udpin:{rest} to listen there, or udpout:{rest} to send to that address"
        )
    if scheme in ("udp", "udpin", "tcpin", "tcp-l"):
        return NetworkAddress(scheme[:3], local=(host or _ANY, port))
    if host == _ANY or (not host and scheme == "udpout"):
        raise _bad(url, "it needs the autopilot's host")
    return NetworkAddress(scheme[:3], remote=(host or "127.0.0.1", port))


def _endpoint(url: str, text: str, default_port: int = 0) -> Endpoint:
    match = _ENDPOINT.fullmatch(text)
    port = int(match[2] or default_port) if match else 0
    if not (match and 0 < port < 65536):
        raise _bad(url, "it needs HOST:PORT, with a port from 1 to 65535")
    return match[1].strip("[]"), port


def _bad(url: str, why: str) -> SayflyError:
    return SayflyError(f"Cannot connect to {excerpt(url, 100)}: {why}.")
