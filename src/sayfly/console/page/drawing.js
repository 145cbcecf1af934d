// The shapes on the map, in pixels, so that lines and names keep their size at any zoom.

import { nearestOn } from "./around.js";
import { capitalised, svg } from "./dom.js";
import { Labels } from "./labels.js";
import { hasPosition, length, unit } from "./store.js";

const GRID_PIXELS = 34;
const DRONE_PIXELS = 15;
const ON_PATH_M = 0.05;
/** A photo's pin stands above its spot, clear of the drone that has just taken it. */
const PIN_PIXELS = 22;
const PIN = "M0 0V-16M-8-28h16v12H-8z";

export function cornersOf({ at: [x, y], size: [width, depth] }) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([a, b]) => [x + (a * width) / 2, y + (b * depth) / 2]);
}

/** On a small map, the drone and the marks at their full size would hide what is near them. */
const shrink = (view) => (Math.min(view.width, view.height) < 220 ? 0.65 : 1);
const droneBox = (view) => Array(2).fill(DRONE_PIXELS * shrink(view));

/** A thing's centre and half sizes, in pixels. */
export function boxOf(view, { kind, at, size }) {
  const [x, y] = view.toScreen(at);
  if (kind === "photo") return [[x, y - PIN_PIXELS * shrink(view)], [8, 8]];
  if (!size) return [[x, y], [7, 7]];
  const corners = cornersOf({ at, size }).map((corner) => view.toScreen(corner));
  return [[x, y], [x, y].map((centre, axis) => Math.max(...corners.map((corner) => corner[axis] - centre)))];
}

export function drawGround(view, { fences, objects, places }) {
  const beyond = `M0 0H${view.width}V${view.height}H0z`;
  const outlines = fences.map((fence) => `${line(view, fence)}z`);
  return [
    grid(view),
    outlines.length === 1 && svg("path", { class: "beyond", d: beyond + outlines[0] }),
    ...outlines.map((d) => svg("path", { class: "fence", d })),
    ...objects.map((object) => svg("path", { class: "object", d: `${line(view, cornersOf(object))}z` })),
    ...places.map(({ at }) => svg("path", { class: "place", d: `M${view.toScreen(at)}m0-6 6 6-6 6-6-6z` })),
    ...rule(view),
  ];
}

/** The names are drawn here too, since they give way to the drones. */
export function drawAir(view, drones, { homes, objects, places }, { photos, chosen }) {
  const flying = drones.filter(hasPosition);
  const labels = labelsClearOf(view, [...homes.map((at) => ({ at })), ...objects, ...places, ...photos]);
  for (const { state } of flying) labels.reserve(view.toScreen([state.x, state.y]), droneBox(view));
  for (const { proposed } of flying) labels.reserveLine(proposed.map((point) => view.toScreen(point)));
  const aloft = flying.map((drone) => aircraft(view, drone, labels));
  const font = `11px ${getComputedStyle(document.body).fontFamily}`;
  return [
    ...flying.map((drone) => route(view, drone)),
    ...[...places, ...objects].map((thing) => labels.beside(thing.name, ...boxOf(view, thing), { font, class: `${thing.kind}-name` })),
    ...homes.map((home) => placed(view, home, "home", svg("circle", { r: 9 }), svg("text", { y: 4 }, "H"))),
    ...aloft,
    ...photos.map(({ at }) => placed(view, at, "pin", svg("path", { d: PIN }), svg("circle", { cy: -PIN_PIXELS, r: 2.5 }))),
    chosen && ring(...boxOf(view, chosen)),
  ];
}

function labelsClearOf(view, things) {
  const labels = new Labels(view);
  const [, pixels] = gridStep(view);
  labels.reserve([22, 28], [8, 20]); // The arrow to the north, and then the scale.
  labels.reserve([14 + pixels / 2, view.height - 20], [pixels / 2, 10]);
  if (view.width > 430) labels.reserve([view.width - 135, view.height - 18], [125, 8]); // The key.
  const boxes = things.map((thing) => boxOf(view, thing));
  // A lawn or a roof has room for the names of what stands on it.
  boxes.filter(([, half]) => Math.min(...half) < 40).forEach((box) => labels.reserve(...box));
  return labels;
}

function ring([x, y], [across, down]) {
  return svg("rect", { class: "chosen", x: x - across - 4, y: y - down - 4, width: 2 * across + 8, height: 2 * down + 8, rx: 11 });
}

function route(view, { colour, silent, state, trail, path, proposed, agenda }) {
  const here = [state.x, state.y];
  // A loop comes round again to the stretch that it has flown.
  const ahead = agenda.round ? path : stillToFly(path, here);
  return svg(
    "g",
    { "data-colour": colour },
    svg("path", { class: "trail", d: line(view, [...trail, here]) }),
    ...course(view, ahead, "path"),
    ...course(view, silent ? [] : proposed, "proposed"),
  );
}

/** The path begins where the step began, so it is cut at the first stretch that the drone is on. */
function stillToFly(path, here) {
  const gaps = path.slice(1).map((end, index) => {
    const [x, y] = nearestOn(path[index], end, here);
    return Math.hypot(x - here[0], y - here[1]);
  });
  const least = Math.min(...gaps);
  return gaps.length ? [here, ...path.slice(1 + gaps.findIndex((gap) => gap <= least + ON_PATH_M))] : [];
}

/** A line with a dot at each corner and at its end. The points of a curve get none. */
function course(view, path, kind) {
  const points = path.filter((point, index) => !index || String(point) !== String(path[index - 1]));
  if (path.length < 2) return [];
  const heading = (index) => Math.atan2(points[index][1] - points[index - 1][1], points[index][0] - points[index - 1][0]);
  const isCorner = (_, index) => index === points.length - 1 || (index > 0 && Math.cos(heading(index + 1) - heading(index)) < 0.8);
  const dots = points.filter(isCorner).map((point) => view.toScreen(point));
  return [
    svg("path", { class: kind, d: line(view, points) }),
    ...dots.map(([cx, cy]) => svg("circle", { class: `waypoint of-${kind}`, cx, cy, r: 3.5 })),
  ];
}

function aircraft(view, { name, colour, silent, state }, labels) {
  const centre = view.toScreen([state.x, state.y]);
  const rotors = [[-8, -8], [8, -8], [-8, 8], [8, 8]].map(([cx, cy]) => svg("circle", { cx, cy, r: 5 }));
  const body = svg(
    "g",
    { transform: `translate(${centre}) rotate(${state.heading_deg}) scale(${shrink(view)})` },
    svg("path", { class: "beam", d: "M0 0L-20-40A45 45 0 0 1 20-40z" }),
    ...rotors,
    svg("path", { class: "body", d: "M0-14L8 10 0 5-8 10z" }),
  );
  const caption = [capitalised(name), silent ? "no signal" : state.airborne && shrink(view) === 1 && length(state.height_m)];
  const label = labels.beside(caption.filter(Boolean).join(" "), centre, droneBox(view), { font: "700 11px monospace" });
  return svg("g", { class: silent ? "drone silent" : "drone", "data-colour": colour }, body, label);
}

function placed(view, point, kind, ...children) {
  return svg("g", { class: kind, transform: `translate(${view.toScreen(point)}) scale(${shrink(view)})` }, ...children);
}

function line(view, points) {
  return `M${points.map((point) => view.toScreen(point).map((value) => value.toFixed(1))).join("L")}`;
}

/** A round number of the user's units, and its pixels. */
function gridStep(view) {
  const least = GRID_PIXELS / view.now.scale / unit().metres;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((each) => each >= least);
  return [Number(step.toPrecision(1)), step * unit().metres * view.now.scale];
}

function grid(view) {
  const [, pixels] = gridStep(view);
  const [left, top] = view.toScreen([0, 0]).map((origin) => origin % pixels);
  let d = "";
  for (let x = left; x < view.width; x += pixels) d += `M${x} 0V${view.height}`;
  for (let y = top; y < view.height; y += pixels) d += `M0 ${y}H${view.width}`;
  return svg("path", { class: "grid", d });
}

function rule(view) {
  const [step, pixels] = gridStep(view);
  const y = view.height - 12;
  return [
    svg("path", { class: "rule", d: `M14 ${y - 4}v4h${pixels}v-4M22 46V28m-5 6 5-6 5 6` }),
    svg("text", { x: 14 + pixels / 2, y: y - 6 }, `${step} ${unit().name}`),
    svg("text", { x: 22, y: 22 }, "N"),
  ];
}
