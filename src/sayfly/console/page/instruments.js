// Height, speed, heading, battery, the state, and the drones of a fleet.

import { $, capitalised, html, render, setShare, setText, spaced, svg } from "./dom.js";
import { compassPoint, figure, hasPosition, length, setup, unit } from "./store.js";

const TONES = { landed: "idle", hovering: "good", released: "warn", no_odometry: "bad" };
const PIXELS_A_DEGREE = 1.3;
const NONE = "–";

const tape = svg("g");
for (let degrees = -180; degrees <= 540; degrees += 15) {
  const x = degrees * PIXELS_A_DEGREE;
  const isPoint = degrees % 45 === 0;
  tape.append(svg("path", { d: `M${x} 6v${isPoint ? 7 : 4}` }));
  if (isPoint) tape.append(svg("text", { x, y: 24 }, initials(compassPoint(degrees))));
}
$("compass").append(svg("svg", { x: "50%", overflow: "visible" }, tape, svg("path", { class: "lubber", d: "M-5 0h10L0 8z" })));

export function showInstruments(all, drone, isUp) {
  const [phase, tone] = isUp ? phaseOf(drone) : ["Unknown", "bad"];
  setText($("phase-text"), phase);
  $("phase").dataset.tone = tone;
  document.body.classList.toggle("silent", Boolean(drone?.silent));
  const troubles = all.map(({ name, silent, trouble }) => {
    const words = silent ? "No signal." : trouble;
    return words && (name ? `${capitalised(name)}: ${words}` : words);
  });
  setText($("trouble"), isUp ? troubles.filter(Boolean).join(" ") : "");
  showGauges(drone);
  showFleet(all.filter(({ name }) => name), drone);
}

function phaseOf(drone) {
  if (!drone?.state || drone.silent) return ["No signal", "bad"];
  const { phase, failsafe } = drone.state;
  if (phase === "hovering" && !failsafe && drone.agenda.halted?.paused) return ["Paused", "warn"];
  return failsafe ? [capitalised(spaced(failsafe)), "bad"] : [capitalised(spaced(phase)), TONES[phase] ?? "active"];
}

function gauge(id, value, unitName, aside, share) {
  const [number, name, small, meter] = $(id).querySelector("dd").children;
  setText(number, value);
  setText(name, value === NONE ? "" : unitName);
  setText(small, aside);
  setShare(meter, share);
}

function showGauges(drone) {
  const limits = setup();
  const state = hasPosition(drone) ? drone.state : null;
  const cruise = state ? `cruise ${figure(state.cruise_speed_mps)}` : "";
  const heading = Math.round(state?.heading_deg ?? 0) % 360;
  const charge = drone?.state?.battery ?? null;
  const isLow = charge !== null && charge < limits.low_battery;
  const alarm = isLow && (charge < limits.critical_battery ? "critical" : "low");
  gauge("height", state ? figure(state.height_m) : NONE, unit().name, `max ${figure(limits.ceiling_m)}`, state?.height_m / limits.ceiling_m);
  gauge("speed", state ? figure(state.speed_mps) : NONE, `${unit().name}/s`, cruise, state?.speed_mps / limits.max_speed_mps);
  gauge("heading", state ? `${String(heading).padStart(3, "0")}°` : NONE, initials(compassPoint(heading)), "");
  gauge("battery", charge === null ? NONE : `${Math.round(100 * charge)}`, "%", alarm || "", charge);
  $("battery").dataset.tone = { low: "warn", critical: "bad" }[alarm] ?? "";
  tape.setAttribute("transform", `translate(${-heading * PIXELS_A_DEGREE})`);
}

function showFleet(fleet, selected) {
  $("fleet").hidden = !fleet.length;
  render($("fleet"), fleet.map(({ name }) => name), () =>
    fleet.map(({ name, colour }) => {
      const radio = html("input", { type: "radio", name: "drone", value: name, "aria-label": capitalised(name) });
      return html("label", { class: "panel", "data-colour": colour }, radio, html("b", {}, name), html("span"));
    }),
  );
  fleet.forEach((drone, index) => {
    const [radio, , summary] = $("fleet").children[index].children;
    const [phase, tone] = phaseOf(drone);
    const { height_m: height, battery } = drone.state ?? {};
    const isKnown = hasPosition(drone) && !drone.silent;
    const facts = isKnown ? [length(height), battery !== null && `${Math.round(100 * battery)}%`] : [];
    radio.checked = drone === selected;
    summary.dataset.tone = tone === "bad" ? tone : "idle";
    setText(summary, [phase, ...facts].filter(Boolean).join(" · "));
  });
}

function initials(point) {
  return point.split("-").map((word) => word[0].toUpperCase()).join("");
}
