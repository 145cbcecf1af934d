// One order: its words, the readback, how it ended, why, and a way to correct it.

import { html, render, setShare, setText, spaced } from "./dom.js";
import { addressed } from "./orders.js";
import { drones } from "./store.js";

const SOURCES = { console: "Typed", microphone: "Spoken", terminal: "Terminal" };
const TONES = { sent: "idle", ignored: "idle", flying: "active", done: "good", asked: "warn", stopped: "warn" };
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
  #told = 0;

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
      const phrase = this.#answer.text.replace(/["“”]/g, "");
      send(addressed(this.#answer.drone || drones()[0]?.name, `when I say "${phrase}", ${this.#meaning.value}`));
      this.#teachButton.click();
      document.getElementById("order").focus();
    });
  }

  /** Returns what is new, to be read out. */
  update(entry) {
    const words = entry.text || "(steps from a program)";
    const verdict = verdictOf(entry);
    const replies = entry.answers.map(({ reply, status }) => reply || (status === "ignored" ? IGNORED : ""));
    const time = new Date(1000 * entry.time).toLocaleTimeString();
    const answer = (this.#answer = entry.answers[0]);
    this.element.dataset.tone = TONES[verdict] ?? "bad";
    setText(this.#words, words);
    setText(this.#badge, verdict);
    setText(this.#origin, [SOURCES[entry.source] ?? entry.source, time].filter(Boolean).join(" · "));
    render(this.#readbacks, replies, () => replies.map((reply) => html("p", { class: "readback" }, reply)));
    render(this.#why, answer, () => (answer ? explanation(answer) : []));
    this.#whyButton.hidden = !answer || answer.reason === "stop";
    this.#teachButton.hidden = !answer || !isCorrectable(answer);
    this.#teachButton.textContent = answer && MISSES.includes(answer.reason) ? "Teach it" : "Correct";
    for (const button of [this.#whyButton, this.#teachButton]) {
      button.setAttribute("aria-label", `${button.textContent}: ${words.slice(0, 60)}`);
    }
    const heard = !this.#told && replies.length && entry.source === "microphone" ? [`Heard: ${words}`] : [];
    const news = [...heard, ...replies.slice(this.#told)];
    this.#told = replies.length;
    return news.filter(Boolean);
  }
}

function verdictOf({ answers, outcomes }) {
  const statuses = answers.map(({ status }) => status);
  if (!statuses.length) return "sent";
  if (statuses.includes("ask")) return "asked";
  if (statuses.includes("ignored")) return "ignored";
  if (statuses.includes("accepted") && outcomes.length < statuses.length) return "flying";
  if (!statuses.includes("accepted")) return "refused";
  return ["failed", "refused", "stopped"].find((bad) => outcomes.includes(bad)) ?? "done";
}

/** A miss, or an order that the encoder may have taken for another. */
function isCorrectable({ reason, candidates, text }) {
  return MISSES.includes(reason) || (reason === "ok" && candidates.length > 0 && !/^(yes|no)$/i.test(text));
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
