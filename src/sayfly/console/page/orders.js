// STOP, Land, Home, the line to type in, and the buttons that answer a question.

import { $, capitalised, html, render, setText } from "./dom.js";
import { items, setup } from "./store.js";

const SAME_PRESS_MS = 1000;

export class Orders {
  #link;
  #chat;
  #target = "";
  #last = null;

  constructor(link, chat, onStop) {
    this.#link = link;
    this.#chat = chat;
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
    for (const [id, action] of [["land", "land"], ["home", "return_home"]]) {
      $(id).addEventListener("click", () => this.send(addressed(this.#target, action.replace("_", " ")), { action }));
    }
    $("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = $("order").value.trim();
      $("order").value = "";
      if (text) this.send(text);
    });
  }

  send(text, about = {}) {
    // Of a long paste go both ends, where a "stop" counts. It is still too long to be flown.
    const most = setup()?.max_characters ?? text.length;
    const cut = text.length > 4 * most ? `${text.slice(0, 2 * most)} ${text.slice(-2 * most)}` : text;
    const whole = new TextDecoder().decode(new TextEncoder().encode(cut));
    if (this.#link.send({ type: "order", text: whole, ...about })) {
      this.#last = { text: whole, at: performance.now() };
      this.#chat.follow();
    } else if (/^\W*stop\W*$/i.test(whole)) {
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
    setText($("land").lastChild, `Land ${capitalised(this.#target)}`.trim());
    setText($("home").lastChild, `Home ${capitalised(this.#target)}`.trim());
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
    const buttons = answers.map((answer) => {
      const label = answers.length > 1 ? answer : "cancel";
      const button = html("button", { type: "button", class: answer === "no" ? "" : "primary" }, capitalised(label));
      button.addEventListener("click", () => this.send(addressed(drone, answer), { drone, question }));
      return button;
    });
    const row = html("div", { class: "answers" }, ...buttons);
    return html("div", { class: "question", role: "group", "aria-label": text }, html("p", {}, text), row);
  }

  async #stop() {
    const arrival = this.#link.stop();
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

export const addressed = (drone, text) => (drone ? `${drone}, ${text}` : text);
