// Names beside the dots of a map or a graph.
import { shortened } from "../wording.js";
import { INK, textWidth } from "./theme.js";

const SIZE = 11;
const LONGEST = 26;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.8, -0.8],
  [0.8, 0.8],
  [-0.8, -0.8],
  [-0.8, 0.8],
];

const overlap = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;

/** A layer that names the dots, { x, y, radius, label } in pixels, in their order, wherever there is room. */
export function labelLayer(dots, width, height) {
  const taken = dots.map(({ x, y, radius }) => ({ x, y, w: 1.6 * radius, h: 1.6 * radius }));
  const inside = ({ x, y, w, h }) => x >= w / 2 && x <= width - w / 2 && y >= h / 2 && y <= height - h / 2;
  const values = [];
  for (const { x, y, radius, label } of dots) {
    const text = shortened(label, LONGEST);
    const [w, h] = [textWidth(text, SIZE), SIZE + 2];
    const box = SIDES.map(([dx, dy]) => ({
      x: x + dx * (radius + 2) + (Math.sign(dx) * w) / 2,
      y: y + dy * (radius + 8),
      w,
      h,
      dx,
    }))
      .filter(inside)
      .find((place) => !taken.some((other) => overlap(place, other)));
    if (!box) continue;
    taken.push(box);
    const side = Math.sign(box.dx);
    values.push({ x: box.x - (side * w) / 2, y: box.y, text, align: ["right", "center", "left"][side + 1] });
  }
  return {
    data: { values },
    mark: { type: "text", fontSize: SIZE, color: INK, baseline: "middle", align: { expr: "datum.align" }, aria: false },
    encoding: { x: inPixels("x"), y: inPixels("y"), text: { field: "text" } },
  };
}

/** A field that is already a position, size or angle. */
export const inPixels = (field) => ({ field, type: "quantitative", scale: null, axis: null, legend: null });
