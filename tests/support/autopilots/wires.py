"""The autopilot's end of a link, on this machine only. Each has the `url` of the other end."""

import os
import socket
import tty
from contextlib import suppress

HOST = "127.0.0.1"


def free_port(kind):
    with socket.socket(type=kind) as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Udp:
    """It answers whoever calls, or with `calls` it speaks first, as PX4's simulator does."""

    def __init__(self, calls=False):
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind((HOST, 0))
        self._socket.setblocking(False)
        self.peer = (HOST, free_port(socket.SOCK_DGRAM)) if calls else None
        self.port = self.peer[1] if calls else self._socket.getsockname()[1]
        self.url = f"{'udpin' if calls else 'udpout'}://{HOST}:{self.port}"

    def read(self):
        data = b""
        with suppress(OSError):
            while True:
                piece, self.peer = self._socket.recvfrom(65536)
                data += piece
        return data

    def write(self, data):
        if self.peer:
            self._socket.sendto(data, self.peer)

    def close(self):
        self._socket.close()


class Tcp:
    """It listens, as ArduPilot's simulator does, or with `calls` it connects."""

    def __init__(self, calls=False):
        self._server = None if calls else socket.create_server((HOST, 0))
        self._port = free_port(socket.SOCK_STREAM) if calls else self._server.getsockname()[1]
        self.url = f"{'tcpin' if calls else 'tcp'}:{HOST}:{self._port}"
        self._line = None
        if self._server:
            self._server.setblocking(False)

    def read(self):
        with suppress(OSError):
            if self._server:
                line = self._server.accept()[0]
                self.hang_up()
                self._line = line
            elif not self._line:
                self._line = socket.create_connection((HOST, self._port))
            self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            return self._line.recv(65536, socket.MSG_DONTWAIT) if self._line else b""
        return b""

    def write(self, data):
        with suppress(OSError):
            if self._line:
                self._line.send(data, socket.MSG_DONTWAIT)

    def hang_up(self):
        if self._line:
            self._line.close()
        self._line = None

    def close(self):
        self.hang_up()
        if self._server:
            self._server.close()


class Serial:
    """A pseudo-terminal."""

    def __init__(self):
        self._ours, self.theirs = os.openpty()
        tty.setraw(self.theirs)
        os.set_blocking(self._ours, False)
        self.url = f"{os.ttyname(self.theirs)}:921600"

    def read(self):
        with suppress(OSError):
            return os.read(self._ours, 65536)
        return b""

    def write(self, data):
        with suppress(OSError):
            os.write(self._ours, data)

    def close(self):
        os.close(self._ours)
        os.close(self.theirs)
