import os
import sys
from contextlib import asynccontextmanager

import anyio
import jsonschema
import pytest
from mcp import Client, StdioServerParameters

pytestmark = pytest.mark.ros


@asynccontextmanager
async def agent(namespace, *options):
    arguments = ["-m", "sayfly", "mcp", "--namespace", namespace, *options]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(server) as client:

        async def call(name, **arguments):
            return (await client.call_tool(name, arguments)).structured_content

        yield client, call


async def eventually(condition):
    with anyio.fail_after(60):
        while not condition():
            await anyio.sleep(0.02)


def test_an_agent_flies_below_a_persons_stop(running, flying):
    turn, wait = [{"action": "turn_left", "angle_deg": 20}], [{"action": "wait", "duration_s": 50}]

    async def session():
        async with agent(running.namespace, running.actions) as (client, call):
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert set(tools) == {"state", "objects", "preview", "fly", "photo", "stop"}
            schema = jsonschema.Draft202012Validator(tools["fly"].input_schema)
            loop = {"action": "repeat", "times": 2, "steps": [{"action": "lights", "level": 40}]}
            assert schema.is_valid({"steps": [*turn, loop]})
            assert not schema.is_valid({"steps": [{"action": "lights", "level": 400}]})
            assert "shed" in [each["name"] for each in (await call("objects"))["objects"]]
            assert (await call("preview", text="turn left 20 degrees"))["steps"] == turn
            assert (await client.call_tool("photo", {})).content[0].mime_type == "image/jpeg"
            assert (await client.call_tool("fly", {"steps": [{"action": "up", "x": 1}]})).is_error

            async with anyio.create_task_group() as group:
                group.start_soon(lambda: call("fly", steps=wait))
                await eventually(lambda: running.states[-1].steps)
                running.say("stop")
            await anyio.sleep(1)  # Or the order would be dropped, as one that crossed the stop.
            asked = await call("fly", steps=turn, confirm=True)
            assert (asked["status"], asked["reason"]) == ("ask", "after_a_stop")
            assert (await call("fly", text="yes"))["outcome"] == "done"
            assert (await call("stop"))["outcome"] == "done"
            assert (await call("fly", steps=turn))["outcome"] == "done"

            async with anyio.create_task_group() as group:
                group.start_soon(lambda: call("fly", steps=wait))
                await eventually(lambda: any(s.action == "wait" for s in running.states[-1].steps))
                group.cancel_scope.cancel()
            await eventually(lambda: running.outcomes[-1].reason == "cancelled")
            assert (await call("state"))["airborne"]

    anyio.run(session)


def test_on_a_real_vehicle_only_a_person_can_say_yes(tmp_path):
    from tests.support.ros_client import OutsidersDrone, node_command, probing, process

    async def session(probe):
        async with agent(probe.namespace) as (_, call):
            asked = await call("fly", text="take off", confirm=True)
            assert (asked["status"], asked["reason"]) == ("ask", "real_takeoff")
            for text in ("yes", "go ahead", "you have control"):
                assert (await call("fly", text=text, confirm=True))["reason"] == "needs_a_person"
            assert not any(state.airborne for state in probe.states)
            probe.say("yes")
            await eventually(lambda: probe.states[-1].airborne)

    with probing() as probe:
        command = node_command("commander", probe.namespace, "limits.confirm_takeoff:=true")
        with process(command, tmp_path / "log"):
            OutsidersDrone(probe)
            probe.wait_for_commander()
            anyio.run(session, probe)
