// The server's board, as this page has it.

const FOOT = 0.3048;
const POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

export const items = new Map();

export const setup = () => items.get("setup");

/** A drone that flies alone has the empty name. */
export function drones() {
  return (items.get("link")?.drones ?? []).map(({ name, silent }, index) => ({
    name,
    silent,
    colour: index % 4,
    state: items.get(`state/${name}`),
    path: items.get(`path/${name}`) ?? [],
    proposed: items.get(`proposed/${name}`) ?? [],
    agenda: items.get(`agenda/${name}`) ?? {},
    missions: items.get(`missions/${name}`) ?? [],
    scene: items.get(`scene/${name}`),
    trouble: items.get(`trouble/${name}`) ?? "",
  }));
}

export function trailOf(name) {
  const pieces = [...items].filter(([key]) => key.startsWith(`trail/${name}/`)).map(([, piece]) => piece);
  return pieces.sort((a, b) => a.number - b.number).flatMap((piece) => piece.points);
}

/** The chat's photos that say where they were taken. */
export const pinnedPhotos = () => [...items.values()].filter((item) => item?.kind === "photo" && item.at);

export const addressed = (drone, text) => (drone ? `${drone}, ${text}` : text);

export const hasPosition = (drone) => Boolean(drone?.state) && drone.state.phase !== "no_odometry";

export const unit = () => (setup()?.imperial ? { metres: FOOT, name: "ft" } : { metres: 1, name: "m" });

export const figure = (metres) => (Math.round((10 * metres) / unit().metres) / 10 + 0).toFixed(1);

export const length = (metres) => `${figure(metres)} ${unit().name}`;

export function duration(seconds) {
  const whole = Math.round(seconds);
  return whole < 120 ? `${whole} s` : `${Math.round(whole / 60)} min`;
}

export const bearingOf = ([x, y], to) => ((setup().north_yaw - Math.atan2(to[1] - y, to[0] - x)) * 180) / Math.PI;

export const compassPoint = (degrees) => POINTS[((Math.round(degrees / 45) % 8) + 8) % 8];
