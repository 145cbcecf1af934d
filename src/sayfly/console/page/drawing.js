// The shapes on the map, in pixels, so that lines and names keep their size at any zoom.

import { capitalised, svg } from "./dom.js";
import { hasPosition, length, unit } from "./store.js";

const GRID_PIXELS = 34;

export function cornersOf({ at: [x, y], size: [width, depth] }) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([a, b]) => [x + (a * width) / 2, y + (b * depth) / 2]);
}

export function drawGround(view, { fences, objects, places }) {
  const labels = new Labels();
  const beyond = `M0 0H${view.width}V${view.height}H0z`;
  const outlines = fences.map((fence) => `${line(view, fence)}z`);
  const name = (text, x, y, attributes = {}) => labels.fits(text, x, y) && svg("text", { x, y, ...attributes }, shortened(text));
  return [
    grid(view),
    outlines.length === 1 && svg("path", { class: "beyond", d: beyond + outlines[0] }),
    ...outlines.map((d) => svg("path", { class: "fence", d })),
    ...objects.map((object) => svg("path", { class: "object", d: `${line(view, cornersOf(object))}z` })),
    ...places.flatMap((place) => {
      const [x, y] = view.toScreen(place.at);
      return [svg("path", { class: "place", d: `M${x} ${y - 6}l6 6-6 6-6-6z` }), name(place.name, x, y + 20, { class: "place-name" })];
    }),
    ...objects.map((object) => {
      const ys = cornersOf(object).map((corner) => view.toScreen(corner)[1]);
      const [x] = view.toScreen(object.at);
      return name(object.name, x, Math.max(...ys) + 13) || name(object.name, x, Math.min(...ys) - 5);
    }),
    ...rule(view),
  ];
}

export function drawAir(view, drones, homes) {
  const flying = drones.filter(hasPosition);
  return [
    ...flying.map((drone) => route(view, drone)),
    ...homes.map((home) => placed(view, home, "home", svg("circle", { r: 9 }), svg("text", { y: 4 }, "H"))),
    ...flying.map((drone) => aircraft(view, drone)),
  ];
}

function route(view, { colour, state, trail, path }) {
  const here = [state.x, state.y];
  // The path begins where the step began, and that stretch is already flown.
  const ahead = path.length > 1 ? [here, ...path.slice(1)] : [];
  const stops = ahead.slice(1).map((point) => view.toScreen(point));
  return svg(
    "g",
    { "data-colour": colour },
    svg("path", { class: "trail", d: line(view, [...trail, here]) }),
    ahead.length > 0 && svg("path", { class: "path", d: line(view, ahead) }),
    ...stops.map(([cx, cy]) => svg("circle", { class: "waypoint", cx, cy, r: 4 })),
  );
}

function aircraft(view, { name, colour, silent, state }) {
  const rotors = [[-8, -8], [8, -8], [-8, 8], [8, 8]].map(([cx, cy]) => svg("circle", { cx, cy, r: 5 }));
  const body = svg(
    "g",
    { transform: `rotate(${state.heading_deg})` },
    svg("path", { class: "beam", d: "M0 0L-20-40A45 45 0 0 1 20-40z" }),
    ...rotors,
    svg("path", { class: "body", d: "M0-14L8 10 0 5-8 10z" }),
  );
  const facesSouth = Math.abs(state.heading_deg - 180) < 60;
  const caption = [capitalised(name), silent ? "no signal" : state.airborne && length(state.height_m)];
  const label = svg("text", { y: facesSouth ? -23 : 32 }, caption.filter(Boolean).join(" "));
  const mark = placed(view, [state.x, state.y], silent ? "drone silent" : "drone", body, label);
  mark.dataset.colour = colour;
  return mark;
}

function placed(view, point, kind, ...children) {
  return svg("g", { class: kind, transform: `translate(${view.toScreen(point)})` }, ...children);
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

const shortened = (text) => (text.length > 24 ? `${text.slice(0, 23)}…` : text);

/** A name that would cover another is left out, until the map is zoomed. */
class Labels {
  #taken = [];

  fits(text, x, y) {
    const half = 3.1 * shortened(text).length;
    const isFree = this.#taken.every((other) => Math.abs(other.y - y) > 12 || Math.abs(other.x - x) > half + other.half);
    if (isFree) this.#taken.push({ x, y, half });
    return isFree;
  }
}
