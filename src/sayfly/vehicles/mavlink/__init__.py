"""The bridge to a real autopilot: PX4 or ArduCopter, over MAVLink."""
