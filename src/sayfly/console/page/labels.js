// Where names go on the map, so that none covers another, a drone, or the edge.

import { svg } from "./dom.js";

const HEIGHT = 13;
const MAX_BOXES = 1000;
const ruler = document.createElement("canvas").getContext("2d");

const shortened = (text) => (text.length > 24 ? `${text.slice(0, 23)}…` : text);

export class Labels {
  #view;
  #taken = [];

  constructor(view) {
    this.#view = view;
  }

  /** Keeps names off a box, given by its centre and its half sizes in pixels. */
  reserve([x, y], [across, down]) {
    this.#taken.push({ x, y, across, down });
  }

  /** Keeps names off a line, such as a plan that must be seen before it is agreed to. */
  reserveLine(points) {
    let [x, y] = points[0] ?? [];
    for (const [toX, toY] of points) {
      for (let gap; (gap = Math.hypot(toX - x, toY - y)) >= HEIGHT && this.#taken.length < MAX_BOXES; ) {
        [x, y] = [x + ((toX - x) * HEIGHT) / gap, y + ((toY - y) * HEIGHT) / gap];
        this.reserve([x, y], [2, 2]);
      }
    }
  }

  /** On the first free side of a box. With none, the name is left out until the map is zoomed. */
  beside(text, [x, y], [across, down], { font, ...attributes }) {
    const words = shortened(text);
    ruler.font = font;
    const half = [ruler.measureText(words).width / 2 + 2, HEIGHT / 2];
    const [aside, apart] = [across + half[0] + 1, down + half[1] + 1];
    const sides = [[x, y + apart], [x, y - apart], [x + aside, y], [x - aside, y]];
    const spot = words && sides.find((side) => this.#isFree(side, half));
    if (!spot) return null;
    this.reserve(spot, half);
    return svg("text", { x: spot[0], y: spot[1] + 4, ...attributes }, words);
  }

  #isFree([x, y], [across, down]) {
    const { width, height } = this.#view;
    if (x < across || y < down || x > width - across || y > height - down) return false;
    return this.#taken.every((box) => Math.abs(box.x - x) >= box.across + across || Math.abs(box.y - y) >= box.down + down);
  }
}
