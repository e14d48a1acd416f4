// Named points on two scores, each with both its intervals.
import { estimateText, shortened } from "../wording.js";
import { labelLayer } from "./labels.js";
import * as theme from "./theme.js";

const AXIS_WIDTH = 56;

/** `across` and `up` are each { title, axis }. A point is { label, series, x, y, pick }, with an estimate on each. */
export function scatter(points, fullWidth, { across, up, series, colours }) {
  if (points.length === 0) return theme.emptyView(fullWidth);
  const width = fullWidth - AXIS_WIDTH;
  const height = Math.round(Math.min(500, Math.max(340, width * 0.6)));
  // The dots set the scale, and the intervals stop at its edge.
  const scaleOf = (side) => {
    const { domain, ...scale } = theme.valueScale(
      points.map((point) => ({ value: point[side].value })),
      {},
    );
    const margin = (domain[1] - domain[0]) * 0.1;
    return { ...scale, domain: [domain[0] - margin, domain[1] + margin] };
  };
  const scales = { x: scaleOf("x"), y: scaleOf("y") };
  const share = (side, point) =>
    (point[side].value - scales[side].domain[0]) / (scales[side].domain[1] - scales[side].domain[0]);
  const values = points.map(({ label, x, y, ...point }) => ({
    series: theme.seriesKey(point.series),
    x: x.value,
    x_low: x.low,
    x_high: x.high,
    y: y.value,
    y_low: y.low,
    y_high: y.high,
    hollow: x.low == null || y.low == null,
    tip: `${shortened(label, 120)}\n${across.title}: ${estimateText(x)}\n${up.title}: ${estimateText(y)}`,
    pick: point.pick,
  }));
  const titles = { x: across.axis, y: up.axis };
  const on = (side, field = side) => ({
    field,
    type: "quantitative",
    scale: scales[side],
    axis: { title: titles[side], tickCount: 6 },
  });
  const styles = theme.seriesEncoding(series.map(theme.seriesKey), width, colours);
  const interval = (side, other) => ({
    transform: [{ filter: `isValid(datum.${side}_low)` }],
    mark: { type: "rule", opacity: 0.22, strokeWidth: 1.5, aria: false },
    encoding: {
      [side]: on(side, `${side}_low`),
      [`${side}2`]: { field: `${side}_high` },
      [other]: on(other),
      color: styles.color,
    },
  });
  const zeros = ["x", "y"].filter((side) => scales[side].domain[0] < 0 && scales[side].domain[1] > 0);
  const dots = points.map((point) => ({
    x: share("x", point) * width,
    y: (1 - share("y", point)) * height,
    radius: 5,
    label: point.label,
  }));
  const crosses = dots.flatMap(({ x, y }) => [
    { x: x - 40, x2: x + 40, y, y2: y },
    { x, x2: x, y: y - 20, y2: y + 20 },
  ]);
  return {
    width,
    height,
    data: { values },
    layer: [
      ...zeros.map((side) => theme.referenceLayer(side, 0, scales[side])),
      interval("x", "y"),
      interval("y", "x"),
      ...theme.dotLayers({ x: on("x"), y: on("y"), ...styles }, 80),
      labelLayer(dots, width, height, crosses),
    ],
  };
}
