// How the arrows of a graph run: around the people whom they do not join, and with their heads apart.

const BENDS = [0, 0.08, -0.08, 0.16, -0.16, 0.26, -0.26, 0.38, -0.38, 0.52, -0.52, 0.7, -0.7];
const HEADS_AT = [0.58, 0.5, 0.66, 0.42, 0.74, 0.34, 0.82, 0.26];
const PIECES = 16;
// In pixels: the room beside a person, that between two arrows of one pair, and that around a head.
const CLEARANCE = 7;
const LANE = 12;
const HEAD_ROOM = 16;

/** From a point to the nearest point of a path of [x, y] pairs. */
export function distanceToPath({ x, y }, path) {
  const distances = path.slice(1).map(([x2, y2], at) => {
    const [x1, y1] = path[at];
    const [dx, dy] = [x2 - x1, y2 - y1];
    const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x1 + along * dx - x, y1 + along * dy - y);
  });
  return Math.min(...distances);
}

/** An arc whose middle lies off the straight line by half of `bend` times its length. */
function arc(from, to, bend) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const at = (t) => {
    const off = 2 * t * (1 - t) * bend;
    return { x: from.x + t * dx - off * dy, y: from.y + t * dy + off * dx };
  };
  const pieces = bend === 0 ? 1 : PIECES;
  const path = Array.from({ length: pieces + 1 }, (_, step) => at(step / pieces)).map(({ x, y }) => [x, y]);
  return { from, to, at, path };
}

/** The first of the choices that costs least. */
function cheapest(choices, costOf) {
  const costs = choices.map(costOf);
  return choices[costs.indexOf(Math.min(...costs))];
}

const lack = (needed, distance) => Math.max(0, needed - distance);

function route(from, to, dots, earlier, { width, height }) {
  const strangers = dots.filter((dot) => dot !== from && dot !== to);
  const back = earlier.find((other) => other.from === to && other.to === from);
  const costOf = ({ at, path }) =>
    strangers.reduce((cost, dot) => cost + lack(dot.radius + CLEARANCE, distanceToPath(dot, path)), 0) +
    (back ? lack(LANE, distanceToPath(at(0.5), back.path)) : 0) +
    (path.some(([x, y]) => x < 0 || x > width || y < 0 || y > height) ? Infinity : 0);
  return cheapest(
    BENDS.map((bend) => arc(from, to, bend)),
    costOf,
  );
}

/** Takes dots, { x, y, radius }, and links as pairs of their positions. Gives each link's `path` and `head`. */
export function routes(dots, links, box) {
  const arcs = [];
  for (const [from, to] of links) arcs.push(route(dots[from], dots[to], dots, arcs, box));
  const heads = [];
  for (const own of arcs) {
    const costOf = (t) => {
      const place = own.at(t);
      const apart = ({ x, y, radius = 0 }) => Math.hypot(x - place.x, y - place.y) - radius;
      const crowding = [...dots, ...heads].reduce((cost, other) => cost + lack(HEAD_ROOM, apart(other)), 0);
      return (
        4 * crowding + arcs.filter((other) => other !== own && distanceToPath(place, other.path) < CLEARANCE).length
      );
    };
    const t = cheapest(HEADS_AT, costOf);
    const [here, ahead] = [own.at(t), own.at(t + 0.01)];
    heads.push({ ...here, angle: (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI });
  }
  return arcs.map(({ path }, at) => ({ path, head: heads[at] }));
}
