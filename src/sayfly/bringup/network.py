"""Who can reach the drone. Anyone who can publish `utterance` can fly it."""

import errno
import logging
import os
import socket
import sys

from sayfly.errors import SayflyError
from sayfly.storage.paths import config_dir

_log = logging.getLogger(__name__)

OPEN_NETWORK = "SAYFLY_OPEN_NETWORK"


def confine_discovery() -> None:
    """Call it before ROS starts. A sourced ROS sets SUBNET by itself, so that is no opting out."""
    if os.environ.get(OPEN_NETWORK) == "1":
        return
    if os.environ.get("ROS_DISTRO") == "humble" and os.environ.get("ROS_LOCALHOST_ONLY") != "1":
        _log.warning(
            "Sayfly keeps to this machine with ROS_LOCALHOST_ONLY=1. On Humble, other nodes may "
            "not find it without that: export it in every terminal, and run `ros2 daemon stop`."
        )
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    if os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE") != "OFF":
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)


def radio_environment() -> dict[str, str]:
    """Fast DDS would take 3 s to send a lost "stop" again. A user's own profile is left alone."""
    is_old = os.environ.get("ROS_DISTRO") in ("humble", "iron", "jazzy")
    names = ("FASTDDS_DEFAULT_PROFILES_FILE", "FASTRTPS_DEFAULT_PROFILES_FILE")
    if any(map(os.environ.get, names)):
        return {}
    return {names[is_old]: str(config_dir() / f"radio/fastdds-{2 if is_old else 3}.xml")}


def claim(node: str, namespace: str) -> socket.socket:
    """Hold a node's name on this machine for as long as the socket is open."""
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    holder = socket.socket(socket.AF_UNIX)
    if sys.platform != "linux":
        return holder
    try:
        holder.bind(f"\0sayfly/{domain}/{node}/{namespace.strip('/')}"[:100])
    except OSError as error:
        holder.close()
        if error.errno != errno.EADDRINUSE:
            raise
        raise SayflyError(
            f"Another Sayfly is already running in ROS domain {domain}, namespace "
            f"/{namespace.strip('/')}. End it, or choose another namespace or ROS_DOMAIN_ID."
        ) from error
    return holder
