"""The world and the quadcopter as one SDF document, which refers to no other file."""

from xml.sax.saxutils import quoteattr

import numpy as np

from sayfly.vehicles.spawn_slot import start_of
from sayfly.world.description import World, WorldObject

Point = tuple[float, float, float]

STEP_S = 0.004
SUN = """
  <light name="sayfly_sun" type="directional">
    <cast_shadows>false</cast_shadows><diffuse>0.9 0.9 0.85 1</diffuse>
    <direction>0.4 0.3 -0.85</direction>
  </light>"""

_ARM_M = 0.16
_HUB_Z = 0.09
_THRUST = 8.5e-6
"""Newtons for each (rad/s) squared of a rotor."""
_TORQUE_M = 0.016
_ROTORS = (((1, -1), "ccw"), ((-1, 1), "ccw"), ((1, 1), "cw"), ((-1, -1), "cw"))

_LENS = """<horizontal_fov>1.5</horizontal_fov><image><width>320</width><height>240</height></image>
    <clip><near>0.25</near><far>200</far></clip>"""
# Rendering is dear with no GPU, so the second camera draws only when it is asked to.
_CAMERAS = """
<sensor name="camera" type="camera">
  <pose>0.12 0 0 0 0.15 0</pose><topic>/{name}/ahead</topic><update_rate>2</update_rate>
  <camera>{lens}</camera>
</sensor>
<sensor name="down" type="camera">
  <pose>0 0 0 0 1.5708 0</pose><topic>/{name}/down</topic>
  <camera>{lens}<triggered>true</triggered><trigger_topic>/{name}/expose</trigger_topic></camera>
</sensor>"""
_RENDERING = """
<plugin filename="gz-sim-sensors-system" name="gz::sim::systems::Sensors">
  <render_engine>ogre2</render_engine>
</plugin>"""


def scene(world: World, camera: bool, count: int = 1) -> str:
    drones = "".join(quadcopter(index, camera) for index in range(count))
    objects = "".join(_object(i, thing) for i, thing in enumerate(world.objects))
    return f"""<?xml version="1.0"?>
<sdf version="1.9"><world name="sayfly">
  <physics name="default" type="ignored">
    <max_step_size>{STEP_S}</max_step_size><real_time_factor>1</real_time_factor>
  </physics>
  {systems(camera)}
  <scene><ambient>0.7 0.7 0.7 1</ambient><background>0.6 0.76 0.92 1</background></scene>
  {SUN}{ground()}{objects}{drones}
</world></sdf>"""


def systems(camera: bool) -> str:
    return f"""
  <plugin filename="gz-sim-physics-system" name="gz::sim::systems::Physics"/>
  <plugin filename="gz-sim-scene-broadcaster-system" name="gz::sim::systems::SceneBroadcaster"/>
  <plugin filename="gz-sim-user-commands-system" name="gz::sim::systems::UserCommands"/>
  {_RENDERING if camera else ""}"""


def ground(origin: Point = (0, 0, 0)) -> str:
    plane = "<plane><normal>0 0 1</normal><size>400 400</size></plane>"
    pad = "<cylinder><radius>0.5</radius><length>0.002</length></cylinder>"
    return f"""
  <model name="sayfly_ground"><static>true</static>
    <pose>{" ".join(map(str, origin))} 0 0 0</pose>
    <link name="link">
      <collision name="collision"><geometry>{plane}</geometry></collision>
      {_visual("grass", plane, "#7d9b62")}{_visual("pad", pad, "#e6e2d3")}
    </link>
  </model>"""


def model_name(index: int) -> str:
    return f"drone{index or ''}"


def _visual(name: str, geometry: str, colour: str, pose: str = "0 0 0 0 0 0") -> str:
    rgb = " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))
    return (
        f'<visual name="{name}"><pose>{pose}</pose><geometry>{geometry}</geometry>'
        f"<material><ambient>{rgb} 1</ambient><diffuse>{rgb} 1</diffuse></material></visual>"
    )


def _box(x: float, y: float, z: float) -> str:
    return f"<box><size>{x} {y} {z}</size></box>"


def _inertial(mass: float, across: float, upright: float) -> str:
    moments = f"<ixx>{across}</ixx><iyy>{across}</iyy><izz>{upright}</izz>"
    return f"<inertial><mass>{mass}</mass><inertia>{moments}</inertia></inertial>"


def _object(index: int, thing: WorldObject) -> str:
    (x, y, z), box = thing.at, _box(*thing.size)
    name = "".join(letter if letter.isalnum() else "_" for letter in thing.name)
    return f"""
  <model name={quoteattr(f"{index}_{name}")}><static>true</static>
    <pose>{x} {y} {z + thing.size[2] / 2} 0 0 0</pose>
    <link name="link">
      <collision name="collision"><geometry>{box}</geometry></collision>
      {_visual("visual", box, thing.colour)}
    </link>
  </model>"""


def quadcopter(index: int, camera: bool, origin: Point = (0, 0, 0)) -> str:
    """Its origin is between its feet, so that odometry reads zero on the ground."""
    name, start = model_name(index), start_of(index).shifted(np.array(origin))
    parts = [
        _visual("hull", _box(0.2, 0.11, 0.06), "#2b3038"),
        _visual("nose", _box(0.03, 0.06, 0.04), "#ff7a1a", "0.11 0 0 0 0 0"),
        *(
            _visual(f"arms{s}", _box(0.46, 0.025, 0.015), "#2b3038", f"0 0 0.015 0 0 {s * 0.7854}")
            for s in (1, -1)
        ),
        *(
            _visual(
                f"leg{i}",
                _box(0.012, 0.012, _HUB_Z),
                "#2b3038",
                f"{x * 0.11} {y * 0.11} {-_HUB_Z / 2} 0 0 0",
            )
            for i, ((x, y), _) in enumerate(_ROTORS)
        ),
    ]
    layout = "".join(
        f"<rotor><jointName>rotor{i}_joint</jointName><forceConstant>{_THRUST}</forceConstant>"
        f"<momentConstant>{_TORQUE_M}</momentConstant>"
        f"<direction>{1 if spin == 'ccw' else -1}</direction></rotor>"
        for i, (_, spin) in enumerate(_ROTORS)
    )
    return f"""
  <model name="sayfly_{name}"><pose>{start.x} {start.y} {start.z} 0 0 0</pose>
    <link name="hull"><pose>0 0 {_HUB_Z} 0 0 0</pose>{_inertial(1.5, 0.035, 0.06)}
      <collision name="collision"><geometry>{_box(0.34, 0.34, 2 * _HUB_Z)}</geometry></collision>
      {"".join(parts)}{_CAMERAS.format(name=name, lens=_LENS) if camera else ""}
    </link>
    {"".join(_rotor(name, i, x, y, spin) for i, ((x, y), spin) in enumerate(_ROTORS))}
    <plugin filename="gz-sim-multicopter-control-system"
            name="gz::sim::systems::MulticopterVelocityControl">
      <robotNamespace>{name}</robotNamespace><comLinkName>hull</comLinkName>
      <commandSubTopic>twist</commandSubTopic><enableSubTopic>enable</enableSubTopic>
      <velocityGain>4.2 4.2 5</velocityGain><attitudeGain>3 3 0.15</attitudeGain>
      <angularRateGain>0.55 0.55 0.3</angularRateGain>
      <maximumLinearAcceleration>4 4 4</maximumLinearAcceleration>
      <rotorConfiguration>{layout}</rotorConfiguration>
    </plugin>
    <plugin filename="gz-sim-odometry-publisher-system" name="gz::sim::systems::OdometryPublisher">
      <dimensions>3</dimensions><odom_topic>/{name}/odometry</odom_topic>
      <odom_publish_frequency>50</odom_publish_frequency>
    </plugin>
  </model>"""


def _rotor(name: str, index: int, x: int, y: int, spin: str) -> str:
    blade = _visual("blade", _box(0.22, 0.02, 0.004), "#ff7a1a" if x > 0 else "#dfe3e8")
    return f"""
    <link name="rotor{index}"><pose>{x * _ARM_M} {y * _ARM_M} {_HUB_Z + 0.03} 0 0 0</pose>
      {_inertial(0.005, 2.2e-5, 4.2e-5)}{blade}
    </link>
    <joint name="rotor{index}_joint" type="revolute"><parent>hull</parent>
      <child>rotor{index}</child>
      <axis><xyz>0 0 1</xyz><limit><lower>-1e16</lower><upper>1e16</upper></limit></axis>
    </joint>
    <plugin filename="gz-sim-multicopter-motor-model-system"
            name="gz::sim::systems::MulticopterMotorModel">
      <robotNamespace>{name}</robotNamespace><commandSubTopic>command/motor_speed</commandSubTopic>
      <jointName>rotor{index}_joint</jointName><linkName>rotor{index}</linkName>
      <actuator_number>{index}</actuator_number><turningDirection>{spin}</turningDirection>
      <motorType>velocity</motorType><maxRotVelocity>1000</maxRotVelocity>
      <timeConstantUp>0.0125</timeConstantUp><timeConstantDown>0.025</timeConstantDown>
      <motorConstant>{_THRUST}</motorConstant><momentConstant>{_TORQUE_M}</momentConstant>
      <rotorDragCoefficient>3e-5</rotorDragCoefficient>
      <rollingMomentCoefficient>1e-6</rollingMomentCoefficient>
      <rotorVelocitySlowdownSim>10</rotorVelocitySlowdownSim>
    </plugin>"""
