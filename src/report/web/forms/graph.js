// People joined by arrows.
import { extent } from "../answer.js";
import { inPixels, labelLayer } from "./labels.js";
import { layOut } from "./layout.js";
import * as theme from "./theme.js";

const HEAD_AT = 0.58;

/** Gives each number its place between `least` and `most`. */
function spread(numbers, least, most) {
  const [low, high] = extent(numbers);
  return (number) => least + (high > low ? (number - low) / (high - low) : 0.5) * (most - least);
}

function arrow(edge, from, to, twoWay) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  // Arrows between the same two keep to their own side.
  const [dx, dy] = twoWay ? [-4 * Math.sin(angle), 4 * Math.cos(angle)] : [0, 0];

  return {
    x: from.x + dx,
    y: from.y + dy,
    x2: to.x + dx,
    y2: to.y + dy,
    head_x: from.x + dx + HEAD_AT * (to.x - from.x),
    head_y: from.y + dy + HEAD_AT * (to.y - from.y),
    angle: (angle * 180) / Math.PI + 90,

    colour: edge.faint ? "#ccd2d8" : "#6b7682",
    tip: edge.tip,
    pick: edge.pick,
  };
}

/** A node is { id, label, size, colour, tip, pick }, and an edge { source, target, weight, faint, tip, pick }. */
export function graph(nodes, edges, width) {
  if (nodes.length === 0) return theme.emptyView(width);
  const height = Math.min(620, 220 + 20 * nodes.length);
  const positions = new Map(nodes.map(({ id }, at) => [id, at]));
  const links = edges.map(({ source, target }) => [positions.get(source), positions.get(target)]);
  const places = layOut(nodes.length, links, { width, height, margin: { x: Math.min(90, width / 9), y: 30 } });
  const area = spread(
    nodes.map(({ size }) => size),
    70,
    width < 500 ? 450 : 900,
  );
  const thickness = spread(
    edges.map(({ weight }) => Math.sqrt(weight)),
    0.8,
    3.2,
  );
  const dots = nodes.map(({ id, size, ...node }, at) => ({
    ...node,
    ...places[at],
    area: area(size),
    radius: Math.sqrt(area(size)) / 2,
  }));
  const arrows = edges.map((edge, at) => {
    const [from, to] = links[at];
    const twoWay = links.some(([a, b]) => a === to && b === from);
    const stroke = thickness(Math.sqrt(edge.weight));
    return { ...arrow(edge, places[from], places[to], twoWay), stroke, area: 50 + 25 * stroke };
  });
  const given = (field) => ({ field, type: "nominal", scale: null });
  const at = (x, y) => ({ x: inPixels(x), y: inPixels(y), color: given("colour") });
  return {
    width,
    height,
    layer: [
      {
        data: { values: arrows },
        layer: [
          {
            mark: { type: "rule", opacity: 0.6, aria: false },
            encoding: { ...at("x", "y"), x2: { field: "x2" }, y2: { field: "y2" }, strokeWidth: inPixels("stroke") },
          },
          {
            mark: { type: "point", filled: true, opacity: 1 },
            encoding: {
              ...at("head_x", "head_y"),
              size: inPixels("area"),
              angle: inPixels("angle"),
              shape: { value: "triangle-up" },
              ...theme.DESCRIBED,
            },
          },
        ],
      },
      {
        data: { values: dots },
        mark: { type: "point", filled: true, opacity: 1, stroke: "white", strokeWidth: 1.5 },
        encoding: { ...at("x", "y"), size: inPixels("area"), ...theme.DESCRIBED },
      },
      labelLayer(dots, width, height, arrows),
    ],
  };
}
