// The plan's steps and their progress, a loop's round, what is paused, and the standing conditions.

import { $, button, capitalised, html, render, setShare, setText } from "./dom.js";
import { addressed } from "./store.js";

export function showPlan(drone, send) {
  const { round, halted, conditions = [] } = drone?.agenda ?? {};
  const { steps = [], step = 0, progress = 0 } = drone?.state ?? {};
  setText($("round"), round ? `Round ${round.number}${round.total ? ` of ${round.total}` : ""}` : "");
  const rest = halted && `${halted.paused ? "Paused" : "Halted"}. Left to fly: ${halted.left}`;
  showSteps(steps, step, progress, rest || "No plan under way");
  showConditions(drone?.name ?? "", conditions, send);
  $("plan").classList.toggle("empty", !(steps.length || halted));
}

function showSteps(steps, step, progress, idle) {
  const isNew = render($("steps"), steps.length ? [steps, step] : idle, () => {
    if (!steps.length) return [html("li", { class: "idle" }, idle)];
    return steps.map((text, index) => {
      const attributes = index === step ? { "aria-current": "step" } : { class: index < step ? "done" : "" };
      const bar = html("i", { class: "meter", role: "progressbar", "aria-label": `Step ${index + 1}` });
      return html("li", attributes, capitalised(text), bar);
    });
  });
  $("steps").querySelectorAll(".meter").forEach((bar, index) => {
    const share = index === step ? progress : Number(index < step);
    setShare(bar, share).setAttribute("aria-valuenow", 10 * Math.round(10 * share));
  });
  if (isNew) $("steps").scrollLeft = ($("steps").children[step]?.offsetLeft ?? 0) - 24;
}

function showConditions(drone, conditions, send) {
  const row = (text, index) => {
    const steps = [{ action: "cancel_conditions", number: index + 1 }];
    const cancel = () => send(addressed(drone, `cancel condition ${index + 1}`), { steps, drone, conditions });
    return html("li", {}, html("span", {}, capitalised(text)), button("Cancel", { class: "quiet", "aria-label": `Cancel: ${text}` }, cancel));
  };
  const hadFocus = $("conditions").contains(document.activeElement);
  $("conditions").hidden = !conditions.length;
  if (render($("conditions"), [drone, conditions], () => conditions.map(row)) && hadFocus) $("chat").focus();
}
