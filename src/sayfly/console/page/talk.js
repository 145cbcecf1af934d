// Hold-to-talk. Half a sentence can mean its opposite, so only a whole press is ever sent.

import { $, announce, setShare, setText } from "./dom.js";
import { levelOf, openMicrophone } from "./microphone.js";
import { items } from "./store.js";

// In blocks of 50 ms.
const [LEAD, TAIL, LONGEST] = [5, 5, 585];
const TAP_MS = 250;
const SLIP_PIXELS = 48;
const ANSWER_MS = 8000;
const SHOWN_MS = 6000;
const MISSED = {
  no_speech: "I heard no speech.",
  torn: "That was broken up. Say it again.",
  too_long: "That was too long for an order.",
  too_late: "That took too long to recognise. Say it again.",
};
const LABELS = {
  off: "Turn on the microphone",
  opening: "Turning on the microphone",
  ready: "Hold to talk",
  held: "Release to send",
  latched: "Press again to send",
  ending: "Sending",
};

export class Talk {
  #link;
  #microphone = null;
  #state = "off";
  #lead = [];
  #blocks = 0;
  #endsAt = 0;
  #timer = 0;

  constructor(link) {
    this.#link = link;
    const button = $("talk");
    let [downAt, upAt] = [0, -Infinity];
    const down = (event) => {
      downAt = event.timeStamp;
      if (this.#state === "ready") this.#begin("held");
    };
    const up = (event) => {
      upAt = event.timeStamp;
      // A tap latches it, for those who cannot hold a button.
      if (this.#state === "held" && upAt - downAt < TAP_MS) this.#enter("latched");
      else if (this.#isTalking) this.#end();
      else if (this.#state === "off") this.#open();
    };
    const onKey = (handle) => (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) handle(event);
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      if (!event.button) down(event);
    });
    button.addEventListener("pointerup", (event) => {
      if (event.button) return;
      if (isNear(button, event)) return up(event);
      upAt = event.timeStamp;
      this.cancel();
    });
    button.addEventListener("keydown", onKey(down));
    button.addEventListener("keyup", onKey(up));
    // A screen reader or a switch gives a click alone.
    button.addEventListener("click", (event) => {
      if (event.timeStamp - upAt < TAP_MS) return;
      if (this.#state === "ready") this.#begin("latched");
      else up(event);
    });
    button.addEventListener("pointercancel", () => this.cancel());
    button.addEventListener("blur", () => this.#state === "held" && this.cancel());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden && this.#close());
    this.#enter("off");
  }

  cancel(why = "Not sent.") {
    if (!this.#isTalking && this.#state !== "ending") return;
    this.#link.send({ type: "release", cancel: true });
    this.#enter("ready");
    this.#tell(why);
  }

  transcribed({ text, final, missed }) {
    if (!final) return void (text && setText($("speech"), `“${text}”`));
    if (missed === "refused") this.cancel(""); // The chat says why.
    if (missed !== "cancelled" && !this.#isTalking) this.#tell(MISSED[missed] ?? "");
  }

  get #isTalking() {
    return this.#state === "held" || this.#state === "latched";
  }

  /** This press sends nothing: its first words would be lost while the device opens. */
  async #open() {
    this.#enter("opening");
    try {
      this.#microphone = await openMicrophone((block) => this.#onBlock(block), () => this.#close());
      this.#enter("ready");
      this.#tell("The microphone is on. Hold the button while you speak.");
    } catch (error) {
      this.#enter("off");
      this.#tell(error.message);
    }
  }

  #close() {
    if (!this.#microphone) return;
    this.cancel();
    this.#microphone.close();
    [this.#microphone, this.#lead] = [null, []];
    setShare($("level"), 0);
    this.#enter("off");
    this.#tell("The microphone is off.");
  }

  #begin(state) {
    const { up, talk } = items.get("link") ?? {};
    if (!this.#link.isUp || !up) return this.#tell("Not listening, since there is no link to the drone.");
    if (!talk) return this.#tell("The listener is not running yet. Typing works.");
    if (!this.#link.send({ type: "press", rate: this.#microphone.rate })) return this.#tell(MISSED.torn);
    this.#blocks = 0;
    this.#enter(state);
    clearTimeout(this.#timer);
    setText($("speech"), "Listening…"); // Not read out, or the microphone would hear it.
    this.#lead.splice(0).forEach((block) => this.#pass(block));
  }

  /** People let go a moment before their last word is over. */
  #end() {
    this.#endsAt = this.#blocks + TAIL;
    this.#enter("ending");
  }

  #onBlock(block) {
    setShare($("level"), levelOf(block));
    if (this.#state === "ready") this.#lead = [...this.#lead, block].slice(-LEAD);
    else this.#pass(block);
  }

  #pass(block) {
    if (!this.#isTalking && this.#state !== "ending") return;
    if (++this.#blocks > LONGEST) return this.cancel(MISSED.too_long);
    if (!this.#link.send(block)) return this.cancel(MISSED.torn);
    if (this.#state !== "ending" || this.#blocks < this.#endsAt) return;
    if (!this.#link.send({ type: "release" })) return this.cancel(MISSED.torn);
    this.#enter("ready");
    setText($("speech"), "Recognising…");
    this.#timer = setTimeout(() => this.#tell("The listener gave no answer."), ANSWER_MS);
  }

  #enter(state) {
    this.#state = state;
    setText($("talk-label"), LABELS[state]);
    $("talk").setAttribute("aria-pressed", this.#isTalking);
    $("talk").dataset.state = state;
  }

  #tell(text) {
    clearTimeout(this.#timer);
    setText($("speech"), text);
    if (text) announce(text);
    this.#timer = setTimeout(() => setText($("speech"), ""), SHOWN_MS);
  }
}

/** Sliding off the button takes the words back. */
function isNear(button, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < SLIP_PIXELS;
}
