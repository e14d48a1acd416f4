// Where the nodes of a graph go. The same graph always gets the same places.
import { extent } from "../answer.js";

const ROUNDS = 120;

/** The lengths of the shortest paths. Nodes that no path joins count as a few links apart. */
function distances(count, links) {
  const apart = Array.from({ length: count }, (_, a) =>
    Array.from({ length: count }, (_, b) => (a === b ? 0 : Infinity)),
  );
  for (const [a, b] of links) apart[a][b] = apart[b][a] = 1;
  for (let via = 0; via < count; ++via) {
    for (const row of apart) for (let b = 0; b < count; ++b) row[b] = Math.min(row[b], row[via] + apart[via][b]);
  }
  const beyond = Math.min(3, extent(apart.flat())[1] + 1);
  // The root keeps long chains from squeezing the rest together.
  return apart.map((row) => row.map((length) => (length === Infinity ? beyond : length) ** 0.7));
}

/** Places `count` nodes within the box by stress majorisation, so that distances follow the paths between them. */
export function layOut(count, links, { width, height, margin }) {
  const apart = distances(count, links);
  const places = apart.map((_, at) => ({
    x: Math.sqrt(at) * Math.cos(at * 2.4),
    y: Math.sqrt(at) * Math.sin(at * 2.4),
  }));
  for (let round = 0; round < ROUNDS && count > 1; ++round) {
    places.forEach((place, a) => {
      let [x, y, total] = [0, 0, 0];
      places.forEach((other, b) => {
        if (a === b) return;
        const weight = apart[a][b] ** -2;
        const stretch = apart[a][b] / (Math.hypot(place.x - other.x, place.y - other.y) || 1);
        x += weight * (other.x + stretch * (place.x - other.x));
        y += weight * (other.y + stretch * (place.y - other.y));
        total += weight;
      });
      Object.assign(place, { x: x / total, y: y / total });
    });
  }
  const fitted = (side, length) => {
    const [low, high] = extent(places.map((place) => place[side]));
    return (place) =>
      margin[side] + (high - low > 1e-6 ? (place[side] - low) / (high - low) : 0.5) * (length - 2 * margin[side]);
  };
  const [across, down] = [fitted("x", width), fitted("y", height)];
  return places.map((place) => ({ x: across(place), y: down(place) }));
}
