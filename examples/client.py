"""Fly a drone that is already running: python examples/client.py [NAMESPACE]"""

import sys

from sayfly import Drone

with Drone(*sys.argv[1:]) as drone:
    print(drone.fly("take off to one meter").reply)
    outcome = drone.fly([{"action": "forward", "distance_m": 1}, {"action": "land"}])
    print(f"{outcome.outcome}: {drone.state.phase} at x = {outcome.x:.0f} m")
