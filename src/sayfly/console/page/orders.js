// STOP, Pause, Resume, Land, Home, the line to type in, and the buttons that answer a question.

import { $, button, capitalised, html, render, setText } from "./dom.js";
import { addressed, items, setup } from "./store.js";

const SAME_PRESS_MS = 1000;
/** A pause is known by its word, with no encoder, as a stop is. */
const BUTTONS = {
  pause: ["pause", []],
  resume: ["resume", [{ action: "resume" }]],
  land: ["land", [{ action: "land" }]],
  home: ["return home", [{ action: "return_home" }]],
};

export class Orders {
  #link;
  #chat;
  #target = "";
  #last = null;
  #onSend;
  #canResume = false;

  constructor(link, chat, onStop, onSend) {
    this.#link = link;
    this.#chat = chat;
    this.#onSend = onSend;
    const stop = () => {
      this.#stop();
      onStop();
    };
    // It acts as the finger lands. A keyboard or a screen reader gives only the click.
    let pressedAt = -Infinity;
    $("stop").addEventListener("pointerdown", (event) => {
      pressedAt = event.timeStamp;
      stop();
    });
    $("stop").addEventListener("click", (event) => {
      if (!event.detail || event.timeStamp - pressedAt > SAME_PRESS_MS) stop();
    });
    addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && stop(), true);
    for (const [id, [text, steps]] of Object.entries(BUTTONS)) {
      $(id).addEventListener("click", (event) => {
        if (id === "resume" && (!this.#canResume || event.detail > 1)) return;
        this.send(addressed(this.#target, text), { steps });
      });
    }
    $("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = $("order").value.trim();
      $("order").value = "";
      if (text) this.send(text);
    });
  }

  send(text, about = {}) {
    this.#onSend();
    // Of a long paste go both ends, where a "stop" counts. It is still too long to be flown.
    const most = setup()?.max_characters ?? text.length;
    const cut = text.length > 4 * most ? `${text.slice(0, 2 * most)} ${text.slice(-2 * most)}` : text;
    const whole = new TextDecoder().decode(new TextEncoder().encode(cut));
    if (this.#link.send({ type: "order", text: whole, ...about })) {
      this.#last = { text: whole, at: performance.now() };
      this.#chat.follow();
    } else if (/^(\w+,)?\W*(stop|pause)\W*$/i.test(whole)) {
      this.#stop();
    } else {
      this.#chat.warn(`Not sent, since there is no connection: ${whole}`);
    }
  }

  noteLoss() {
    if (this.#last && performance.now() - this.#last.at < this.#link.silenceMs + 500) {
      this.#chat.warn(`This may not have arrived: ${this.#last.text}`);
    }
    this.#last = null;
  }

  show(all, drone, isUp) {
    this.#target = drone?.name ?? "";
    for (const name of $("controls").querySelectorAll("small")) setText(name, capitalised(this.#target));
    this.#canResume = isUp && Boolean(drone?.agenda.halted) && !drone.silent;
    $("resume").setAttribute("aria-disabled", !this.#canResume);
    if (this.#target) $("order").placeholder = `${this.#target}, take off`;
    const asking = all.filter(({ state, silent }) => isUp && !silent && state?.question);
    const questions = asking.map(({ name, state }) => [name, state.question, state.answers]);
    const hadFocus = $("questions").contains(document.activeElement);
    if (render($("questions"), questions, () => questions.map((each) => this.#question(...each)))) {
      // Never to a button, where the next key would answer a question that nobody has read.
      if (hadFocus) $(matchMedia("(pointer: fine)").matches ? "order" : "chat").focus();
    }
  }

  #question(drone, question, answers) {
    const text = drone ? `${capitalised(drone)}: ${question}` : question;
    let answeredAt = -Infinity;
    const buttons = answers.map((answer) => {
      const label = answer === "no" && !answers.includes("yes") ? "cancel" : answer;
      return button(capitalised(label), { class: answer === "no" ? "" : "primary" }, () => {
        // The question stays in view until the drone has had the first answer.
        if (performance.now() - answeredAt < SAME_PRESS_MS) return;
        answeredAt = performance.now();
        this.send(addressed(drone, answer), { drone, question });
      });
    });
    const row = html("div", { class: "answers" }, ...buttons);
    return html("div", { class: "question", role: "group", "aria-label": text }, html("p", {}, text), row);
  }

  async #stop() {
    const arrival = this.#link.stop();
    this.#onSend();
    $("stop").classList.add("pressed");
    this.#chat.follow();
    const hasArrived = await arrival;
    setTimeout(() => $("stop").classList.remove("pressed"), 200);
    const silent = items.get("link")?.drones.filter((drone) => drone.silent && drone.name) ?? [];
    if (!hasArrived || silent.length) {
      const who = hasArrived ? silent.map(({ name }) => capitalised(name)).join(", ") : "the drone";
      this.#chat.warn(`STOP may not have reached ${who}. Use your manual override.`);
    }
  }
}
