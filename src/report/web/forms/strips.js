// Counts as shades: a strip for each person, and a cell for each chapter or scene.
import { extent } from "../answer.js";
import { oneLine, shortened, whole } from "../wording.js";
import * as theme from "./theme.js";

const SHADES = ["#d3e4f3", "#9ecae1", "#5ba3d0", "#2171b5", "#08306b"];
const STEPS = [2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** A cell is { id, label, level, levelName, value, pick }, whose level is a whole number. */
export function strips(cells, width, { axis, measure }) {
  if (cells.length === 0) return theme.emptyView(width);
  const keys = theme.rowKeys(cells);
  const labelWidth = theme.labelWidth(cells, width);
  const values = cells.map((cell) => ({
    row: keys.get(cell.id),
    from: cell.level - 0.5,
    to: cell.level + 0.5,
    value: cell.value,
    tip: `${shortened(cell.label, 120)} · ${shortened(cell.levelName, 120)}\n${oneLine(measure)}: ${whole(cell.value)}`,
    pick: cell.pick,
  }));
  const [first, last] = extent(cells.map(({ level }) => level));
  const most = extent(cells.map(({ value }) => value))[1];
  const steps = STEPS.filter((step, at) => at === 0 || step < most).slice(1 - SHADES.length);
  const scale = { domain: [first - 0.5, last + 0.5], nice: false, zero: false };
  return {
    width: width - labelWidth - 8,
    height: 21 * keys.size,
    data: { values },
    mark: { type: "rect", height: { band: 0.8 } },
    encoding: {
      y: { field: "row", type: "nominal", axis: theme.labelAxis(labelWidth) },
      x: {
        field: "from",
        type: "quantitative",
        scale,
        axis: { title: axis, grid: false, format: "d", tickMinStep: 1 },
      },
      x2: { field: "to" },
      color: {
        field: "value",
        type: "quantitative",
        scale: { type: "threshold", domain: steps, range: SHADES.slice(0, steps.length + 1) },
        legend: {
          title: measure,
          titleFontWeight: "normal",
          titleColor: theme.MUTED,
          gradientThickness: 10,
          gradientLength: Math.min(320, width - labelWidth - 16),
          format: "d",
        },
      },
      ...theme.DESCRIBED,
    },
  };
}
