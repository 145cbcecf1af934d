// Which part of the ground the map shows. It is turned so that north is up.

const MARGIN = 34;
const EASING = 0.25;

export class View {
  width = 1;
  height = 1;
  /** The centre, in turned metres, and the pixels to a metre. */
  #now = null;
  #wanted = null;
  #cos = 1;
  #sin = 0;

  set northYaw(yaw) {
    [this.#cos, this.#sin] = [Math.sin(yaw), Math.cos(yaw)];
  }

  get now() {
    return this.#now;
  }

  toScreen(point) {
    const [east, north] = this.#turned(point);
    const { x, y, scale } = this.#now;
    return [this.width / 2 + (east - x) * scale, this.height / 2 - (north - y) * scale];
  }

  toGround([left, top]) {
    const { x, y, scale } = this.#now;
    const [east, north] = [x + (left - this.width / 2) / scale, y - (top - this.height / 2) / scale];
    return [this.#cos * east + this.#sin * north, this.#cos * north - this.#sin * east];
  }

  /** It stays as it is while the points are well in view, so that the map does not swim. */
  fit(points, leastSpan, isForced) {
    const turned = points.map((point) => this.#turned(point));
    const [xs, ys] = [turned.map(([x]) => x), turned.map(([, y]) => y)];
    const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const margin = Math.min(MARGIN, this.height / 12);
    const room = (pixels, span) => Math.max(20, pixels - 2 * margin) / Math.max(span, leastSpan);
    const scale = Math.min(room(this.width, right - left), room(this.height, top - bottom));
    const old = this.#wanted;
    const holds = (low, high, centre, pixels) => Math.max(centre - low, high - centre) * old.scale < (pixels - margin) / 2;
    const isGood = old && old.scale > 0.6 * scale && holds(left, right, old.x, this.width) && holds(bottom, top, old.y, this.height);
    if (isForced || !isGood) this.#wanted = { x: (left + right) / 2, y: (bottom + top) / 2, scale };
    this.#now ??= this.#wanted;
  }

  zoom(factor, centre) {
    if (!this.#wanted) return;
    const [x, y] = centre ? this.#turned(centre) : [this.#wanted.x, this.#wanted.y];
    this.#wanted = { x, y, scale: Math.max(0.005, Math.min(400, this.#wanted.scale * factor)) };
  }

  pan(right, down) {
    if (!this.#now) return;
    const { x, y, scale } = this.#now;
    this.#now = this.#wanted = { x: x - right / scale, y: y + down / scale, scale };
  }

  /** One step towards the wanted view. Whether there is further to go. */
  ease() {
    const [from, to] = [this.#now, this.#wanted];
    const pixels = Math.hypot(to.x - from.x, to.y - from.y) * to.scale + 400 * Math.abs(to.scale / from.scale - 1);
    const between = (key) => from[key] + EASING * (to[key] - from[key]);
    const isThere = pixels < 1 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#now = isThere ? to : { x: between("x"), y: between("y"), scale: between("scale") };
    return !isThere;
  }

  #turned([x, y]) {
    return [this.#cos * x - this.#sin * y, this.#sin * x + this.#cos * y];
  }
}
