// Rows of estimates with their intervals, as dots or bars.
import { distinct } from "../answer.js";
import { decimal, estimateText, oneLine, percent, shortened, whole } from "../wording.js";
import * as theme from "./theme.js";

const NARROWEST_PANEL = 130;
const NARROWEST_OWN_PANEL = 290;
const DODGED_PADDING = { paddingInner: 0.4, paddingOuter: 0.2 };
const PRINT = { percent, count: whole };
const AXIS_FORMAT = { percent: "~%", count: ",d" };
const RATIO_TICKS = [0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20];

function tipOf(point, panel) {
  const print = PRINT[panel.unit];
  const who = distinct([point.label, point.series].filter(Boolean)).map((name) => shortened(name, 120));
  const number = panel.exact || point.exact ? (print ?? decimal)(point.value) : estimateText(point, print);
  return [who.join(" · "), `${oneLine(panel.measure ?? panel.title)}: ${number}`, point.detail && oneLine(point.detail)]
    .filter(Boolean)
    .join("\n");
}

function valueAxis(panel, scale, width) {
  const axis = { title: panel.axis ? oneLine(panel.axis) : null, titleLimit: width + theme.GAP, labelOverlap: true };
  if (!panel.log) {
    const tickMinStep = panel.unit === "count" ? 1 : undefined;
    return {
      ...axis,
      format: AXIS_FORMAT[panel.unit] ?? "~r",
      tickCount: Math.min(8, Math.max(2, width / 60)),
      tickMinStep,
    };
  }
  const [low, high] = scale.domain;
  const ticks = high / low < 4 ? [0.5, 0.67, 0.8, 1, 1.25, 1.5, 2] : RATIO_TICKS;
  return { ...axis, values: ticks.filter((tick) => tick >= low && tick <= high), labelExpr: "datum.value + '×'" };
}

function panelView(panel, { keys, series, width, labelWidth, styles, scale }) {
  const onScale = (number) => (number == null ? null : Math.min(Math.max(number, scale.domain[0]), scale.domain[1]));
  const drawable = (number) => (Number.isFinite(number) && !(panel.log && number <= 0) ? number : onScale(number));
  const values = panel.points.map((point) => ({
    row: keys.get(point.id ?? point.label),
    series: theme.seriesKey(point.series),
    value: drawable(point.value),
    low: drawable(point.low),
    high: drawable(point.high),
    hollow: point.hollow ?? (!panel.exact && point.low == null),
    tip: tipOf(point, panel),
    pick: point.pick,
  }));
  const axis = labelWidth > 0 ? theme.labelAxis(labelWidth) : { title: null, labels: false };
  const stripes = { grid: !panel.bars, gridColor: "#f1f3f5" };
  const dodged = series.length > 1 && values.length > keys.size;
  const place = {
    y: {
      field: "row",
      type: "nominal",
      scale: { domain: [...keys.values()], ...(dodged && DODGED_PADDING) },
      axis: { ...axis, ...stripes },
    },
    ...(dodged && { yOffset: { field: "series", scale: { domain: series } } }),
  };
  const x = (field) => ({ field, type: "quantitative", scale, axis: valueAxis(panel, scale, width), stack: null });
  const interval = {
    transform: [{ filter: "isValid(datum.low)" }],
    mark: { type: "rule", strokeWidth: panel.bars ? 1.2 : 2, opacity: panel.bars ? 1 : 0.55, aria: false },
    encoding: { ...place, x: x("low"), x2: { field: "high" }, color: panel.bars ? { value: theme.INK } : styles.color },
  };
  const bar = {
    mark: { type: "bar", opacity: 0.75, height: { band: dodged ? 0.9 : 0.7 } },
    encoding: { ...place, x: x("value"), color: styles.color, ...theme.DESCRIBED },
  };
  const reference = panel.reference == null ? [] : [theme.referenceLayer("x", panel.reference, scale)];
  const marks = panel.bars
    ? [bar, interval]
    : [interval, ...theme.dotLayers({ ...place, x: x("value"), ...styles }, 64)];
  return {
    title: theme.panelTitle(panel.title, width),
    width,
    height: keys.size * (dodged ? 14 + 11 * series.length : 21),
    data: { values },
    layer: [...reference, ...marks],
  };
}

/**
 * Each panel is { title, points } and may have `measure` (for tooltips, if not the title), `axis`, `unit` (percent or
 * count), `exact` (no intervals are due), `bars`, `log`, `reference` and `limits`. A point is { label, value, low,
 * high, n } and may have `id`, `series`, `exact`, `hollow`, `detail` and `pick`. Panels share their rows, or with `ownRows` their
 * scale. They stand side by side where there is room. `labels` are the points to leave room for, if not their own.
 */
export function forest(allPanels, width, { ownRows = false, ownScales = !ownRows, colours, labels } = {}) {
  const panels = allPanels
    .map((panel) => ({ ...panel, points: panel.points.filter(({ value }) => value != null) }))
    .filter(({ points }) => points.length > 0);
  if (panels.length === 0) return theme.emptyView(width);
  const points = panels.flatMap((panel) => panel.points);
  const series = theme.seriesOf(points);
  const labelWidth = theme.labelWidth(labels ?? points, width);
  const room = ownRows
    ? width / Math.max(NARROWEST_OWN_PANEL, labelWidth + 160)
    : (width - labelWidth) / NARROWEST_PANEL;
  const rows = Math.ceil(panels.length / Math.max(1, Math.floor(room)));
  const columns = Math.ceil(panels.length / rows);
  const plotWidth = Math.floor(
    (width - labelWidth * (ownRows ? columns : 1) - theme.GAP * (columns - 1) - 6) / columns,
  );
  const sharedKeys = theme.rowKeys(allPanels.flatMap((panel) => panel.points));
  const view = (panel, at) =>
    panelView(panel, {
      keys: ownRows ? theme.rowKeys(panel.points) : sharedKeys,
      series,
      width: plotWidth,
      labelWidth: ownRows || at % columns === 0 ? labelWidth : 0,
      styles: theme.seriesEncoding(series, width - labelWidth, colours),
      scale: theme.valueScale(ownScales ? panel.points : points, panel),
    });
  return { concat: panels.map(view), columns, spacing: theme.GAP };
}
