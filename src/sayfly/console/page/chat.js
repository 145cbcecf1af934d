// The record of orders, replies and photos.

import { $, announce, html } from "./dom.js";
import { OrderCard } from "./order-card.js";
import { photoOf } from "./photo.js";

const KEPT = 200;

export class Chat {
  #views = new Map();
  #isFollowing = true;
  #send;
  #run = "";

  constructor(send) {
    this.#send = send;
    const log = $("chat");
    let before = { top: 0, size: "" };
    log.addEventListener("scroll", () => {
      const isAtTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
      const now = { top: log.scrollTop, size: `${log.clientWidth} ${log.clientHeight}` };
      // It also scrolls when it is resized, which is no wish to read back.
      if (isAtTheEnd || (now.size === before.size && now.top < before.top)) this.#isFollowing = isAtTheEnd;
      before = now;
    });
    new ResizeObserver(() => this.#scroll()).observe(log);
  }

  /** What happened before this page was connected is shown, but not read out. */
  show(entries, run, isHistory) {
    if (run !== this.#run) for (const view of this.#views.values()) view.abandon?.();
    this.#run = run;
    for (const entry of entries.sort((a, b) => a.number - b.number)) {
      const key = `${run}/${entry.number}`;
      if (!this.#views.has(key)) this.#add(key, this.#viewOf(entry));
      const news = this.#views.get(key).update(entry);
      if (!isHistory) news.forEach(announce);
    }
    if (entries.length) this.#scroll();
  }

  say(text, tone = "idle") {
    this.#add(Symbol(), { element: html("p", { class: "note", "data-tone": tone }, text) });
    announce(text);
    this.follow();
  }

  warn(text) {
    this.say(text, "bad");
  }

  follow() {
    this.#isFollowing = true;
    this.#scroll();
  }

  #viewOf(entry) {
    if (entry.kind === "order") return new OrderCard(this.#send);
    const isPhoto = entry.kind === "photo";
    const news = [isPhoto ? "A photo has arrived." : entry.text];
    const element = isPhoto ? photoOf(entry) : html("p", { class: "note" }, entry.text);
    element.hidden = /^(\w+: )?Done\.$/.test(entry.text); // The order's own badge says so.
    return { element, update: () => news.splice(0) };
  }

  #add(key, view) {
    $("welcome")?.remove();
    this.#views.set(key, view);
    $("chat").append(view.element);
    for (const [oldest, { element }] of this.#views) {
      if (this.#views.size <= KEPT) break;
      element.remove();
      this.#views.delete(oldest);
    }
  }

  #scroll() {
    if (this.#isFollowing) $("chat").scrollTop = $("chat").scrollHeight;
  }
}
