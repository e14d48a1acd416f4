// Names beside the dots of a map or a graph.
import { shortened } from "../wording.js";
import { INK, textWidth } from "./theme.js";

const SIZE = 11.5;
const LONGEST = 26;
const DIRECTIONS = [0, 180, -30, -150, 30, 150, -90, 90].map((degrees) => (degrees * Math.PI) / 180);
const SPECK = 6;
// How much further from its dot a name may stand, with a line to it. Only the first dots' names go so far.
const REACHES = [0, 16, 32, 52, 76];
const MOST_LED = 15;

const overlap = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;

/** Points along a line, a few pixels apart. */
function specks({ x, y, x2, y2 }) {
  const length = Math.ceil(Math.hypot(x2 - x, y2 - y) / SPECK);
  return Array.from({ length }, (_, at) => ({
    x: x + ((x2 - x) * at) / length,
    y: y + ((y2 - y) * at) / length,
    w: 0,
    h: 0,
  }));
}

/** The boxes that a text could take around a dot. `side` is -1 to its left, 1 to its right, and else 0. */
function boxesAround(dot, text, reach) {
  const [w, h] = [textWidth(text, SIZE), SIZE + 2];
  const { x, y, radius } = dot;
  return DIRECTIONS.map((angle) => {
    const side = Math.round(Math.cos(angle));
    const rise = Math.sign(Math.round(2 * Math.sin(angle))) * (side === 0 ? radius + 8 : radius / 2 + 7);
    const [across, down] = [side * (radius + 2) + reach * Math.cos(angle), rise + reach * Math.sin(angle)];
    const lead = reach > 0 && { x, y, x2: x + across, y2: y + down - (side === 0 ? (Math.sign(rise) * h) / 2 : 0) };
    return { x: x + across + (side * w) / 2, y: y + down, w, h, side, lead };
  });
}

/**
 * A layer that names the dots, { x, y, radius, label } in pixels, in their order, wherever there is room. Each name
 * crosses as little of the lines, { x, y, x2, y2 }, as it can.
 */
export function labelLayer(dots, width, height, lines) {
  const taken = dots.map(({ x, y, radius }) => ({ x, y, w: 1.6 * radius, h: 1.6 * radius }));
  const ink = lines.flatMap(specks);
  const inside = ({ x, y, w, h }) => x >= w / 2 && x <= width - w / 2 && y >= h / 2 && y <= height - h / 2;
  const isFree = (box) => inside(box) && !taken.some((other) => overlap(box, other));
  const [values, leads] = [[], []];
  dots.forEach((dot, at) => {
    const text = shortened(dot.label, LONGEST);
    const rings = REACHES.slice(0, at < MOST_LED ? undefined : 1).map((reach) => boxesAround(dot, text, reach));
    const free = rings.find((ring) => ring.some(isFree))?.filter(isFree) ?? [];
    const crossed = free.map((box) => ink.filter((speck) => overlap(box, speck)).length);
    const box = free[crossed.indexOf(Math.min(...crossed))];
    if (!box) return;
    taken.push(box, ...(box.lead ? specks(box.lead) : []));
    if (box.lead) leads.push(box.lead);
    values.push({
      x: box.x - (box.side * box.w) / 2,
      y: box.y,
      text,
      align: ["right", "center", "left"][box.side + 1],
    });
  });
  const place = { x: inPixels("x"), y: inPixels("y") };
  const align = { expr: "datum.align" };
  return {
    layer: [
      {
        data: { values: leads },
        mark: { type: "rule", color: INK, strokeWidth: 0.6, aria: false },
        encoding: { ...place, x2: { field: "x2" }, y2: { field: "y2" } },
      },
      {
        data: { values },
        mark: { type: "text", fontSize: SIZE, color: INK, baseline: "middle", align, aria: false },
        encoding: { ...place, text: { field: "text" } },
      },
    ],
  };
}

/** A field that is already a position, size or angle. */
export const inPixels = (field) => ({ field, type: "quantitative", scale: null, axis: null, legend: null });
