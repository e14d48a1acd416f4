// People joined by arrows.
import { extent } from "../answer.js";
import { inPixels, labelLayer } from "./labels.js";
import { layOut } from "./layout.js";
import { routes } from "./routes.js";
import * as theme from "./theme.js";

/** Gives each number its place between `least` and `most`. */
function spread(numbers, least, most) {
  const [low, high] = extent(numbers);
  return (number) => least + (high > low ? (number - low) / (high - low) : 0.5) * (most - least);
}

const piecesOf = ({ path, colour, stroke }) =>
  path.slice(1).map(([x2, y2], at) => ({ x: path[at][0], y: path[at][1], x2, y2, colour, stroke }));

/** A node is { id, label, size, colour, tip, pick }, and an edge { source, target, weight, faint, tip, pick }. */
export function graph(nodes, edges, width) {
  if (nodes.length === 0) return theme.emptyView(width);
  const height = Math.min(640, 240 + 24 * nodes.length);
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
  // A page takes a click anywhere on an arrow's `path`.
  const arrows = routes(dots, links, { width, height }).map(({ path, head }, at) => {
    const { weight, faint, tip, pick } = edges[at];
    const stroke = thickness(Math.sqrt(weight));
    const colour = faint ? "#ccd2d8" : "#7f8994";
    return { x: head.x, y: head.y, angle: head.angle + 90, path, stroke, area: 50 + 25 * stroke, colour, tip, pick };
  });
  const pieces = arrows.flatMap(piecesOf);
  const given = (field) => ({ field, type: "nominal", scale: null });
  const at = (x, y) => ({ x: inPixels(x), y: inPixels(y), color: given("colour") });
  return {
    width,
    height,
    layer: [
      {
        data: { values: pieces },
        mark: { type: "rule", strokeCap: "round", aria: false },
        encoding: { ...at("x", "y"), x2: { field: "x2" }, y2: { field: "y2" }, strokeWidth: inPixels("stroke") },
      },
      {
        data: { values: arrows },
        mark: { type: "point", filled: true, opacity: 1 },
        encoding: {
          ...at("x", "y"),
          size: inPixels("area"),
          angle: inPixels("angle"),
          shape: { value: "triangle-up" },
          ...theme.DESCRIBED,
        },
      },
      {
        data: { values: dots },
        mark: { type: "point", filled: true, opacity: 1, stroke: "white", strokeWidth: 1.5 },
        encoding: { ...at("x", "y"), size: inPixels("area"), ...theme.DESCRIBED },
      },
      labelLayer(dots, width, height, pieces),
    ],
  };
}
