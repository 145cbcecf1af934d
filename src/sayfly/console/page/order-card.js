// One order: its words, the readback, how it ended, why, and a way to correct it.

import { capitalised, html, render, setShare, setText, spaced } from "./dom.js";
import { addressed, drones } from "./store.js";

const SOURCES = { console: "Typed", button: "Button", microphone: "Spoken", terminal: "Terminal" };
const TONES = {
  bad: ["refused", "failed", "no answer"],
  warn: ["asked", "stopped", "unknown"],
  active: ["flying"],
  good: ["done"],
};
const OPEN = { sent: "no answer", flying: "unknown", asked: "closed" };
const LESSON = /^when I say "(.+?)"/i;
const MISSES = ["no_match", "unsure", "unsupported", "chatter"];
const IGNORED = "That did not seem meant for the drone.";

export class OrderCard {
  #words = html("bdi");
  #badge = html("span", { class: "badge" });
  #readbacks = html("div");
  #origin = html("span", { class: "origin" });
  #why = html("div", { class: "why" });
  #meaning = html("input", { autocomplete: "off", required: "" });
  #teach = html(
    "form",
    { class: "teach" },
    html("label", {}, html("span", {}, "What should it mean?"), this.#meaning),
    html("button", { class: "primary" }, "Teach"),
  );
  #whyButton = disclosure("Why", this.#why);
  #teachButton = disclosure("Correct", this.#teach);
  #answer = null;
  #entry = null;
  #told = new Set();

  constructor(send) {
    this.element = html(
      "div",
      { class: "order" },
      html("div", { class: "top" }, html("p", { class: "said" }, this.#words), this.#badge),
      this.#readbacks,
      html("div", { class: "foot" }, this.#origin, this.#whyButton, this.#teachButton),
      this.#why,
      this.#teach,
    );
    this.#teach.addEventListener("submit", (event) => {
      event.preventDefault();
      const phrase = (LESSON.exec(this.#answer.text)?.[1] ?? this.#answer.text).replace(/["“”]/g, "");
      send(addressed(this.#answer.drone || drones()[0]?.name, `when I say "${phrase}", ${this.#meaning.value}`));
      this.#teachButton.click();
      document.getElementById("order").focus();
    });
  }

  /** Returns what is new, to be read out. */
  update(entry) {
    const words = entry.text || "(steps from a program)";
    const { parts } = (this.#entry = entry);
    const verdicts = [...new Set(parts.map(({ verdict }) => verdict))];
    const time = new Date(1000 * entry.time).toLocaleTimeString();
    const answer = (this.#answer = parts.find((part) => part.answer)?.answer);
    this.element.dataset.tone = verdicts.length > 1 ? "warn" : toneOf(verdicts[0]);
    setText(this.#words, words);
    setText(this.#badge, verdicts.length > 1 ? "mixed" : verdicts[0]);
    setText(this.#origin, [SOURCES[entry.source] ?? entry.source, time].filter(Boolean).join(" · "));
    render(this.#readbacks, parts, () => parts.map((part) => readback(part, verdicts.length > 1)));
    render(this.#why, answer, () => (answer ? explanation(answer) : []));
    this.#whyButton.hidden = !answer || answer.reason === "stop";
    this.#teachButton.hidden = !answer || !isCorrectable(answer, entry.source);
    this.#teachButton.textContent = answer && MISSES.includes(answer.reason) ? "Teach it" : "Correct";
    for (const button of [this.#whyButton, this.#teachButton]) {
      button.setAttribute("aria-label", `${button.textContent}: ${words.slice(0, 60)}`);
    }
    const replies = parts.map((part) => [part.drone, replyOf(part)]).filter(([, reply]) => reply);
    const heard = !this.#told.size && replies.length && entry.source === "microphone" ? [`Heard: ${words}`] : [];
    const news = replies.filter((each) => !this.#told.has(each.join()));
    news.forEach((each) => this.#told.add(each.join()));
    return [...heard, ...news.map(([, reply]) => reply)];
  }

  /** The console has restarted, and knows nothing of this order. */
  abandon() {
    const parts = this.#entry.parts.map((part) => ({ ...part, verdict: OPEN[part.verdict] ?? part.verdict }));
    this.update({ ...this.#entry, parts });
  }
}

const toneOf = (verdict) => Object.keys(TONES).find((tone) => TONES[tone].includes(verdict)) ?? "idle";

function replyOf({ drone, verdict, answer }) {
  if (answer) return answer.reply || (answer.status === "ignored" ? IGNORED : "");
  return verdict === "no answer" ? `${capitalised(drone) || "The drone"} has not answered.` : "";
}

function readback(part, hasOwnBadge) {
  const badge = hasOwnBadge && html("span", { class: "verdict", "data-tone": toneOf(part.verdict) }, part.verdict);
  const words = replyOf(part) || (hasOwnBadge && capitalised(part.drone));
  return words && html("p", { class: "readback" }, html("span", {}, words), badge);
}

/** Any words that were interpreted, but for those whose meaning must not change. */
function isCorrectable({ text }, source) {
  return source !== "button" && !/^\W*(yes|no|stop|pause|)\W*$|^\s*[[{]/i.test(text);
}

function explanation({ candidates, confidence, threshold, reason }) {
  const because = `Reason: ${spaced(reason)}.`;
  if (!candidates.length) return [html("p", {}, `No phrase was compared. ${because}`)];
  const headings = ["Nearest phrase", "Action", "Score"].map((text) => html("th", { class: "label", scope: "col" }, text));
  const rows = candidates.map(({ phrase, action, score }) =>
    html(
      "tr",
      {},
      html("td", {}, phrase),
      html("td", {}, spaced(action)),
      html("td", {}, score.toFixed(2), setShare(html("i", { class: "meter" }), score)),
    ),
  );
  return [
    html("table", {}, html("tr", {}, ...headings), ...rows),
    html("p", {}, `Confidence ${confidence.toFixed(2)}, threshold ${threshold.toFixed(2)}. ${because}`),
  ];
}

function disclosure(label, panel) {
  const button = html("button", { type: "button", class: "quiet", "aria-expanded": false }, label);
  panel.hidden = true;
  button.addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    button.setAttribute("aria-expanded", !panel.hidden);
    if (panel.hidden) return;
    panel.querySelector("input")?.focus();
    panel.scrollIntoView({ block: "nearest" });
  });
  return button;
}
