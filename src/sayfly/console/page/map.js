// The map: what it shows, and how it is moved.

import { describeSurroundings } from "./around.js";
import { $, button, capitalised, html, render, setText } from "./dom.js";
import { boxOf, cornersOf, drawAir, drawGround } from "./drawing.js";
import { duration, hasPosition, pinnedPhotos, setup, trailOf, unit } from "./store.js";
import { View } from "./view.js";

const NEARBY_M = 20;
const LEAST_SPAN_M = 6;
const TAP_PIXELS = 6;
const REACH_PIXELS = 12;
const ARROWS = { ArrowLeft: [40, 0], ArrowRight: [-40, 0], ArrowUp: [0, 40], ArrowDown: [0, -40] };

export class Chart {
  #view = new View();
  #mode = "follow";
  #needsFit = true;
  #isDrawDue = false;
  #drones = [];
  #selected = null;
  #ground = merged([]);
  #photos = [];
  #marked = null;
  #onChoice;

  /** `onChoice` is given the thing or the spot that was tapped. */
  constructor(onChoice) {
    this.#onChoice = onChoice;
    const map = $("map");
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return; // It has given way to help, on a phone.
      Object.assign(this.#view, { width: contentRect.width, height: contentRect.height });
      this.#setMode(this.#mode);
    }).observe($("map-frame"));
    for (const mode of ["follow", "whole"]) $(mode).addEventListener("click", () => this.#setMode(mode));
    $("zoom-in").addEventListener("click", () => this.#zoom(1.6, this.#position()));
    $("zoom-out").addEventListener("click", () => this.#zoom(1 / 1.6));
    map.addEventListener("wheel", (event) => this.#zoom(Math.exp(-event.deltaY / 500)), { passive: true });
    map.addEventListener("keydown", (event) => ARROWS[event.key] && this.#pan(...ARROWS[event.key]));
    map.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.#chooseAt([this.#view.width / 2, this.#view.height / 2]);
    });
    let held = null;
    let isDrag = false;
    map.addEventListener("pointerdown", (event) => {
      [held, isDrag] = [event, false];
      map.setPointerCapture(event.pointerId);
    });
    map.addEventListener("pointermove", (event) => {
      if (held?.pointerId !== event.pointerId || !event.buttons) return;
      const shift = [event.clientX - held.clientX, event.clientY - held.clientY];
      isDrag ||= Math.hypot(...shift) > TAP_PIXELS;
      if (!isDrag) return;
      this.#pan(...shift);
      held = event;
    });
    map.addEventListener("click", (event) => {
      const { left, top } = map.getBoundingClientRect();
      if (!isDrag && event.detail < 2) this.#chooseAt([event.clientX - left, event.clientY - top]);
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
    this.#ground = merged(drones.map(({ scene }) => scene).filter(Boolean));
    this.#photos = pinnedPhotos().map((photo) => ({ kind: "photo", at: photo.at, photo }));
    const proposals = drones.filter(({ agenda, silent }) => agenda.proposal && !silent).map(sizeOf);
    setText($("proposal"), proposals.join(" · "));
    $("proposal").hidden = !proposals.length;
    this.#draw();
  }

  /** Rings the target that orders are being offered for. */
  mark(target) {
    this.#marked = target;
    this.#draw();
  }

  #choose(target) {
    this.mark(target);
    this.#onChoice(target);
  }

  #chooseAt([x, y]) {
    if (!this.#view.now) return;
    const { homes, objects, places } = this.#ground;
    const things = [...[...this.#photos].reverse(), ...homes.map((at) => ({ kind: "home", at })), ...places, ...objects];
    const gaps = things.map((thing) => {
      const [centre, half] = boxOf(this.#view, thing);
      return Math.hypot(...[x, y].map((value, axis) => Math.max(0, Math.abs(value - centre[axis]) - half[axis])));
    });
    const least = Math.min(...gaps);
    this.#choose(least <= REACH_PIXELS ? things[gaps.indexOf(least)] : { kind: "spot", at: this.#view.toGround([x, y]) });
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
    const ground = this.#ground;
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
    const air = this.#drones.map(({ state, silent, path, proposed, agenda, trail }) => [
      [silent, path, proposed, agenda.round, trail.length, state?.phase],
      [state?.x, state?.y, state?.height_m, state?.heading_deg / 100].map((value) => value?.toFixed(2)),
    ]);
    const marks = { photos: this.#photos, chosen: this.#marked };
    render($("ground"), [frame, ground], () => drawGround(view, ground));
    render($("air"), [frame, air, ground, marks], () => drawAir(view, this.#drones, ground, marks));
    if (!$("around").hidden) {
      // A reader's place in the list would be lost if it changed under them.
      const isBeingRead = $("around").contains(document.activeElement) && $("around").children.length;
      const lines = describeSurroundings(this.#selected, this.#drones, ground, this.#photos);
      const item = ({ text, target }) => html("li", {}, target ? button(text, { class: "quiet" }, () => this.#choose(target)) : text);
      if (!isBeingRead) render($("around"), lines, () => lines.map(item));
    }
  }

  #pointsToShow({ homes, fences, objects, places }) {
    const anchors = [...homes, ...this.#drones.map((drone) => this.#position(drone)).filter(Boolean)];
    const flight = this.#drones.flatMap(({ path, proposed, trail }) => [...path, ...proposed, ...trail.slice(-300)]);
    const isNear = ([x, y]) => homes.some(([a, b]) => Math.hypot(x - a, y - b) < NEARBY_M);
    const things = [...objects.flatMap(cornersOf), ...places.map(({ at }) => at)].filter(isNear);
    const fence = fences.flat();
    const isSmall = fence.length && fence.every(isNear);
    return [...anchors, ...flight, ...(this.#mode === "whole" || isSmall ? fence : things)];
  }
}

function sizeOf({ name, agenda: { proposal } }) {
  const metres = `${Math.round(proposal.length_m / unit().metres)} ${unit().name}`;
  const size = proposal.seconds === null ? "no end" : `${metres}, ${duration(proposal.seconds)}`;
  return `${name ? `Proposed for ${capitalised(name)}` : "Proposed"}: ${size}`;
}

/** The drones of a fleet report the same objects. */
function merged(scenes) {
  const distinct = (values) => [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
  return {
    homes: distinct(scenes.map(({ home }) => home).filter(Boolean)),
    fences: distinct(scenes.map(({ fence }) => fence).filter((fence) => fence.length)),
    objects: distinct(scenes.flatMap(({ objects }) => objects)).map((object) => ({ kind: "object", ...object })),
    places: distinct(scenes.flatMap(({ places }) => places)).map((place) => ({ kind: "place", ...place })),
  };
}
