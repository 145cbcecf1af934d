// Elements are only ever built here, and strings only ever become text.

export const $ = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The second click of a double click does nothing: by then another button may be in its place. */
export function button(label, attributes, act) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => event.detail < 2 && act());
  return element;
}

/** A screen reader would take the same text, set again, for news. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setShare(element, share) {
  element.style.setProperty("--share", Math.max(0, Math.min(1, share || 0)).toFixed(3));
  return element;
}

const drawnFrom = new WeakMap();

/** Rebuilds the children only when `data` has changed, which keeps the focus where it is. */
export function render(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...build(data).filter(Boolean));
  return true;
}

export function announce(text) {
  const region = $("announcer");
  region.append(html("p", {}, text));
  while (region.children.length > 8) region.firstChild.remove();
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (code) => code.replaceAll("_", " ");
