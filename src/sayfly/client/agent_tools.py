"""The client's methods, as tools of the Model Context Protocol."""

import base64
import json
import threading
from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

import anyio
from anyio import to_thread
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from sayfly import __version__
from sayfly.client.drone import Drone, Order
from sayfly.errors import SayflyError, excerpt
from sayfly.registry.action import Action
from sayfly.registry.schema import STEPS, definitions

_INSTRUCTIONS = """\
These tools fly a drone. It checks every plan against its fence and the known objects, and refuses \
what is unsafe: read `reply`, and do not try to get round a refusal. Lengths are in metres. x is \
east, y is north and z is up. Heights are above home, and headings are by the compass. Give one \
whole job as one order. If `status` is "ask", nothing was flown: answer with `fly`. On a real \
vehicle only a person can say yes, so tell the user the question, and watch `state`. If a person \
has stopped the drone, ask them before you move it again."""

_PROGRESS_S = 0.1
_CONNECT_S = 10.0


class AgentTools:
    """It connects at the first call, since an agent's host may start it before the drone."""

    def __init__(self, namespace: str, actions: Iterable[Action]) -> None:
        self._namespace, self._tools = namespace, _tools(definitions(actions))
        self._drone: Drone | None = None
        self._connecting = threading.Lock()

    async def serve(self) -> None:
        """Over standard input and output, until the input ends."""
        server = Server(
            "sayfly",
            version=__version__,
            instructions=_INSTRUCTIONS,
            on_list_tools=self._list,
            on_call_tool=self._call,
        )
        try:
            async with stdio_server() as (reader, writer):
                await server.run(reader, writer, server.create_initialization_options())
        finally:
            if self._drone:
                self._drone.close()

    async def _list(self, *_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(self._tools.values()))

    async def _call(
        self, context: ServerRequestContext[Any], request: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            return await self._answer(context, request.name, request.arguments or {})
        except SayflyError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)

    async def _answer(
        self, context: ServerRequestContext[Any], name: str, arguments: dict[str, Any]
    ) -> types.CallToolResult:
        if name not in self._tools:
            raise SayflyError(f"There is no tool {excerpt(name)}.")
        unknown = arguments.keys() - self._tools[name].input_schema["properties"].keys()
        if unknown and name != "stop":
            raise SayflyError(f"{name} takes no {excerpt(min(unknown))}.")
        drone = await to_thread.run_sync(self._connected)
        if name == "fly":
            return _result(await _flown(drone, arguments, context))
        if name == "photo":
            jpeg = await to_thread.run_sync(drone.photo, arguments.get("look", "ahead"))
            image = types.ImageContent(data=base64.b64encode(jpeg).decode(), mime_type="image/jpeg")
            return types.CallToolResult(content=[image])
        quick: dict[str, Callable[[], dict[str, Any]]] = {
            "state": lambda: asdict(drone.state),
            "objects": lambda: {"objects": list(map(asdict, drone.objects()))},
            "preview": lambda: asdict(drone.preview(_order_in(arguments))),
            "stop": lambda: asdict(drone.stop()),
        }
        # A limiter of its own, so that no stop waits for a thread.
        return _result(await to_thread.run_sync(quick[name], limiter=anyio.CapacityLimiter(1)))

    def _connected(self) -> Drone:
        with self._connecting:
            self._drone = self._drone or Drone(self._namespace, _CONNECT_S, is_agent=True)
            return self._drone


async def _flown(
    drone: Drone, arguments: dict[str, Any], context: ServerRequestContext[Any]
) -> dict[str, Any]:
    """A call that is cancelled brakes the drone."""
    confirm, reported = arguments.get("confirm") is True, 0.0
    flight = await to_thread.run_sync(drone.start, _order_in(arguments), confirm)
    try:
        while True:
            try:
                return asdict(await to_thread.run_sync(flight.wait, _PROGRESS_S))
            except TimeoutError:
                if (at := flight.progress) and at.step + at.progress > reported:
                    reported = at.step + at.progress
                    await context.session.report_progress(reported, at.step_count, at.action)
    finally:
        flight.cancel()


def _order_in(arguments: dict[str, Any]) -> Order:
    text, steps = arguments.get("text"), arguments.get("steps")
    if bool(text) == bool(steps) or not isinstance(text or "", str) or isinstance(steps, str):
        raise SayflyError("Give either text, or a list of steps.")
    order: Order = text or steps or ""
    return order


def _result(data: dict[str, Any]) -> types.CallToolResult:
    data = json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 7))
    text = types.TextContent(text=json.dumps(data))
    return types.CallToolResult(content=[text], structured_content=data)


def _tools(steps: dict[str, Any]) -> dict[str, types.Tool]:
    order = {"text": {"type": "string", "description": "In plain English"}, "steps": STEPS}
    confirm = {"type": "boolean", "description": "Say yes beforehand. Only a simulator heeds it."}

    def tool(name: str, about: str, reads: bool, **properties: Any) -> types.Tool:
        schema = {"type": "object", "properties": properties}
        return types.Tool(
            name=name,
            description=about,
            input_schema=schema | ({"$defs": steps} if "steps" in properties else {}),
            annotations=types.ToolAnnotations(read_only_hint=reads),
        )

    tools = [
        tool("state", "Where the drone is, what it is doing, and any open question.", True),
        tool("objects", "The objects and places that an order may name, with their boxes.", True),
        tool("preview", "What text or steps would do from here. Nothing moves.", True, **order),
        tool("fly", "Fly text or steps, and wait for the end.", False, **order, confirm=confirm),
        tool("photo", "Take a photo, and see it.", False, look={"enum": ["ahead", "down"]}),
        tool("stop", "Brake and hover at once, whoever is flying.", False),
    ]
    return {each.name: each for each in tools}
