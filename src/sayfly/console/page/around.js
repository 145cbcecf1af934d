// The map in words: how far each thing is from the drone, and which way.

import { capitalised } from "./dom.js";
import { bearingOf, compassPoint, hasPosition, length } from "./store.js";

/** Each line has its `text`, and its `target` if orders can be offered for it. */
export function describeSurroundings(drone, all, { objects, places }, photos) {
  if (!hasPosition(drone)) return [{ text: "The drone's position is not known." }];
  const { x, y, heading_deg: heading } = drone.state;
  const distanceTo = (point) => Math.hypot(point[0] - x, point[1] - y);
  const say = ({ kind, name = kind, at }) => {
    if (distanceTo(at) < 0.3) return `${capitalised(name)}: here`;
    const bearing = bearingOf([x, y], at);
    const hour = ((Math.round((bearing - heading) / 30) % 12) + 12) % 12 || 12;
    return `${capitalised(name)}: ${length(distanceTo(at))} ${compassPoint(bearing)}, at ${hour} o'clock`;
  };
  const nearestFirst = (things) => things.sort((a, b) => distanceTo(a.at) - distanceTo(b.at));
  const { home, fence = [] } = drone.scene ?? {};
  const edges = fence.slice(1).map((end, index) => ({ name: "fence", at: nearestOn(fence[index], end, [x, y]) }));
  const others = all.filter((other) => other.name !== drone.name && hasPosition(other));
  return [
    ...(home ? [{ kind: "home", at: home }] : []),
    ...(drone.path.length ? [{ name: "end of the plan", at: drone.path.at(-1) }] : []),
    ...(drone.proposed.length ? [{ name: "end of the proposed plan", at: drone.proposed.at(-1) }] : []),
    ...nearestFirst(edges).slice(0, 1),
    ...others.map(({ name, state }) => ({ name, at: [state.x, state.y] })),
    ...nearestFirst([...objects, ...places]),
    ...nearestFirst([...photos]),
  ].map((thing) => ({ text: say(thing), target: thing.kind && thing }));
}

export function nearestOn([ax, ay], [bx, by], [x, y]) {
  const [dx, dy] = [bx - ax, by - ay];
  const share = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
  return [ax + share * dx, ay + share * dy];
}
