// The map: what it shows, and how it is moved.

import { describeSurroundings } from "./around.js";
import { $, html, render } from "./dom.js";
import { cornersOf, drawAir, drawGround } from "./drawing.js";
import { hasPosition, setup, trailOf, unit } from "./store.js";
import { View } from "./view.js";

const NEARBY_M = 20;
const LEAST_SPAN_M = 6;
const ARROWS = { ArrowLeft: [40, 0], ArrowRight: [-40, 0], ArrowUp: [0, 40], ArrowDown: [0, -40] };

export class Chart {
  #view = new View();
  #mode = "follow";
  #needsFit = true;
  #isDrawDue = false;
  #drones = [];
  #selected = null;

  constructor() {
    const map = $("map");
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.#view, { width: contentRect.width, height: contentRect.height });
      this.#setMode(this.#mode);
    }).observe($("chart"));
    for (const mode of ["follow", "whole"]) $(mode).addEventListener("click", () => this.#setMode(mode));
    $("zoom-in").addEventListener("click", () => this.#zoom(1.6, this.#position()));
    $("zoom-out").addEventListener("click", () => this.#zoom(1 / 1.6));
    map.addEventListener("wheel", (event) => this.#zoom(Math.exp(-event.deltaY / 500)), { passive: true });
    map.addEventListener("keydown", (event) => ARROWS[event.key] && this.#pan(...ARROWS[event.key]));
    let held = null;
    map.addEventListener("pointerdown", (event) => {
      held = event;
      map.setPointerCapture(event.pointerId);
    });
    map.addEventListener("pointermove", (event) => {
      if (held?.pointerId !== event.pointerId || !event.buttons) return;
      this.#pan(event.clientX - held.clientX, event.clientY - held.clientY);
      held = event;
    });
    $("as-text").addEventListener("click", () => {
      $("around").hidden = !$("around").hidden;
      $("as-text").setAttribute("aria-expanded", !$("around").hidden);
      this.#draw();
    });
  }

  show(drones, selected) {
    [this.#drones, this.#selected] = [drones.map((drone) => ({ ...drone, trail: trailOf(drone.name) })), selected];
    this.#view.northYaw = setup().north_yaw;
    this.#draw();
  }

  #position(drone = this.#selected) {
    return hasPosition(drone) ? [drone.state.x, drone.state.y] : null;
  }

  #zoom(factor, centre) {
    this.#view.zoom(factor, centre);
    this.#setMode("free");
  }

  #pan(right, down) {
    this.#view.pan(right, down);
    this.#setMode("free");
  }

  #setMode(mode) {
    [this.#mode, this.#needsFit] = [mode, true];
    for (const id of ["follow", "whole"]) $(id).setAttribute("aria-pressed", id === mode);
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    const ground = merged(this.#drones.map(({ scene }) => scene).filter(Boolean));
    const points = this.#mode === "free" ? [] : this.#pointsToShow(ground);
    if (points.length) {
      view.fit(points, LEAST_SPAN_M, this.#needsFit);
      this.#needsFit = false;
    }
    if (!view.now) return;
    if (view.ease() && !this.#isDrawDue) {
      this.#isDrawDue = true;
      requestAnimationFrame(() => {
        this.#isDrawDue = false;
        this.#draw();
      });
    }
    const frame = [view.now, view.width, view.height, unit()];
    const air = this.#drones.map(({ state, silent, path, trail }) => [
      [silent, path, trail.length, state?.phase],
      [state?.x, state?.y, state?.height_m, state?.heading_deg / 100].map((value) => value?.toFixed(2)),
    ]);
    render($("ground"), [frame, ground], () => drawGround(view, ground));
    render($("air"), [frame, air, ground.homes], () => drawAir(view, this.#drones, ground.homes));
    if (!$("around").hidden) {
      // A reader's place in the list would be lost if it changed under them.
      const isBeingRead = document.activeElement === $("around") && $("around").children.length;
      const lines = describeSurroundings(this.#selected, this.#drones, ground);
      if (!isBeingRead) render($("around"), lines, () => lines.map((line) => html("li", {}, line)));
    }
  }

  #pointsToShow({ homes, fences, objects, places }) {
    const anchors = [...homes, ...this.#drones.map((drone) => this.#position(drone)).filter(Boolean)];
    const flight = this.#drones.flatMap(({ path, trail }) => [...path, ...trail.slice(-300)]);
    const isNear = ([x, y]) => homes.some(([a, b]) => Math.hypot(x - a, y - b) < NEARBY_M);
    const things = [...objects.flatMap(cornersOf), ...places.map(({ at }) => at)].filter(isNear);
    const fence = fences.flat();
    const isSmall = fence.length && fence.every(isNear);
    return [...anchors, ...flight, ...(this.#mode === "whole" || isSmall ? fence : things)];
  }
}

/** The drones of a fleet report the same objects. */
function merged(scenes) {
  const distinct = (values) => [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
  return {
    homes: distinct(scenes.map(({ home }) => home).filter(Boolean)),
    fences: distinct(scenes.map(({ fence }) => fence).filter((fence) => fence.length)),
    objects: distinct(scenes.flatMap(({ objects }) => objects)),
    places: distinct(scenes.flatMap(({ places }) => places)),
  };
}
