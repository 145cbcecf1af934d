// A photo, which opens at its full size in a tab of its own.

import { capitalised, html } from "./dom.js";

export function captionOf({ text: drone, time }) {
  return `Photo${drone && ` from ${capitalised(drone)}`}, ${new Date(1000 * time).toLocaleTimeString()}`;
}

export function photoOf(entry) {
  const address = `photos/${entry.photo}`;
  const image = html("img", { src: address, alt: captionOf(entry) });
  const link = html("a", { href: address, target: "_blank" }, image);
  image.addEventListener("error", () => link.remove()); // The console keeps only the latest.
  return html("figure", { class: "photo" }, link, html("figcaption", {}, captionOf(entry)));
}
