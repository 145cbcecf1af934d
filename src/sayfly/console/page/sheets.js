// Help and the missions, which open in place of the chat. Neither covers STOP or the line to type in.

import { $, button, capitalised, html, render } from "./dom.js";
import { addressed, items } from "./store.js";

const SHEETS = ["help", "missions"];

export class Sheets {
  #send;
  #drone = null;

  constructor(send, onOpen) {
    this.#send = send;
    for (const name of SHEETS) {
      $(`open-${name}`).addEventListener("click", () => {
        const wasOpen = !$(name).hidden;
        this.#open(wasOpen ? "" : name);
        if (wasOpen) return;
        onOpen();
        $(name).focus();
      });
      $(`close-${name}`).addEventListener("click", () => this.close());
    }
  }

  close() {
    const focused = SHEETS.find((name) => $(name).contains(document.activeElement));
    this.#open("");
    if (focused) $(`open-${focused}`).focus();
  }

  show(drone) {
    this.#drone = drone;
    const topics = Object.entries(items.get("examples") ?? {}).map(([topic, orders]) => [
      topic,
      orders.map((order) => addressed(drone?.name, order)),
    ]);
    render($("topics"), topics, () => topics.flatMap(([topic, orders]) => [html("h3", { class: "label" }, topic), examples(orders)]));
    const first = topics.slice(0, 3).map(([, orders]) => orders[0]).filter(Boolean);
    if ($("first-examples")) render($("first-examples"), first, () => [examples(first)]);
    const missions = drone?.missions ?? [];
    $("no-missions").hidden = missions.length > 0;
    render($("mission-list"), missions, () => missions.map((mission) => this.#mission(mission)));
  }

  #open(wanted) {
    for (const name of SHEETS) {
      $(name).hidden = name !== wanted;
      $(`open-${name}`).setAttribute("aria-expanded", name === wanted);
    }
    document.body.classList.toggle("has-sheet", Boolean(wanted));
  }

  #mission({ name, about, readable }) {
    const order = (label, text) =>
      button(label, { "aria-label": `${label} ${name}` }, () => this.#send(addressed(this.#drone?.name, text)));
    return html(
      "li",
      {},
      html("p", {}, html("b", {}, name), html("span", readable ? {} : { "data-tone": "bad" }, capitalised(about))),
      readable && order("Preview", `preview mission ${name}`),
      readable && order("Run", `mission ${name}`),
    );
  }
}

/** An example only fills the line, where it can be changed before it is sent. */
function examples(orders) {
  const example = (text) =>
    button(text, { class: "example" }, () => {
      $("order").value = text;
      $("order").focus();
    });
  return html("ul", {}, ...orders.map((text) => html("li", {}, example(text))));
}
