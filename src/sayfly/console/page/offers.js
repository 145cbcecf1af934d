// The orders that are offered for a thing or a spot on the map. Only their buttons send anything.

import { $, button, capitalised, html, render, setText } from "./dom.js";
import { photoOf } from "./photo.js";
import { addressed, bearingOf, compassPoint, hasPosition, length } from "./store.js";

export class Offers {
  #send;
  #onClose;
  #target = null;
  #drone = null;

  constructor(send, onClose) {
    [this.#send, this.#onClose] = [send, onClose];
    $("close-offers").addEventListener("click", () => this.close());
  }

  /** A target has a `kind` (object, place, home, photo or spot), a point `at`, and perhaps a `name`. */
  open(target) {
    this.#target = target;
    $("offers").hidden = false;
    this.show(this.#drone);
    // Never to a button, where a second Enter would fly.
    $("offers").focus();
  }

  close() {
    if (!this.#target) return;
    if ($("offers").contains(document.activeElement)) $("map").focus();
    this.#target = null;
    $("offers").hidden = true;
    this.#onClose();
  }

  show(drone) {
    this.#drone = drone;
    const target = this.#target;
    if (!target) return;
    const isLanded = hasPosition(drone) && !drone.state.airborne;
    const who = capitalised(drone?.name ?? "");
    setText($("offers-title"), capitalised(target.name ?? target.kind));
    const remark = isLanded ? `${who || "It"} takes off first` : who && `For ${who}`;
    setText($("offers-about"), [whereIs(target, drone), remark].filter(Boolean).join(" · "));
    render($("offered"), [target, isLanded], () => [
      ...ordersFor(target).map(([label, text, ...steps]) =>
        button(label, {}, () => {
          const [words, plan] = isLanded ? [`take off, then ${text}`, [{ action: "takeoff" }, ...steps]] : [text, steps];
          this.#send(addressed(this.#drone?.name, words), { steps: plan });
        }),
      ),
      target.photo && photoOf(target.photo),
    ]);
  }
}

function whereIs({ at }, drone) {
  if (!hasPosition(drone)) return "";
  const here = [drone.state.x, drone.state.y];
  return `${length(Math.hypot(at[0] - here[0], at[1] - here[1]))} ${compassPoint(bearingOf(here, at))}`;
}

/** Each with its label, the words for its card, and its steps. */
function ordersFor({ kind, name: place, at }) {
  if (kind === "home") return [["Return home", "return home", { action: "return_home" }]];
  if (!place) {
    const [x_m, y_m] = at.map((value) => Math.round(10 * value) / 10);
    const [text, step] = [`go to x ${x_m}, y ${y_m}`, { action: "goto_point", x_m, y_m }];
    return [["Fly here", text, step], ["Land here", `${text}, then land`, step, { action: "land" }]];
  }
  const the = /^(the|my|our) | (\d+|\w)$/i.test(place) ? place : `the ${place}`;
  const go = { action: "goto", place };
  return [
    ["Go to", `go to ${the}`, go],
    ["Face", `face ${the}`, { action: "look_at", place }],
    ["Orbit", `orbit ${the}`, { action: "orbit", place }],
    kind === "place"
      ? ["Land at", `go to ${the}, then land`, go, { action: "land" }]
      : ["Photo", `photograph ${the}`, { action: "photograph", place }],
  ];
}
