// Estimates along time, a work or a rating scale, with their intervals.
import { extent } from "../answer.js";
import { estimateText, oneLine, shortened, whole } from "../wording.js";
import * as theme from "./theme.js";

const AXIS_WIDTH = 40;
const MOST_LARGE_DOTS = 60;

/** How the levels lie along the x axis: `position` gives a level's place, and `encoding` the axis of a panel. */
function course(levels, title) {
  const along = (position, type, scale, axis) => ({
    position,
    encoding: (width) => ({
      field: "x",
      type,
      scale,
      axis: { title, labelOverlap: true, grid: false, ...axis(width) },
    }),
  });
  if (levels.every((level) => /^\d{4}-\d\d(-\d\d)?$/.test(level) && !isNaN(Date.parse(level)))) {
    const [first, last] = extent(levels.map(Date.parse));
    const days = (last - first) / 864e5;
    const format = days > 1800 ? "%Y" : days > 150 || levels[0].length === 7 ? "%b %Y" : "%-d %b %Y";
    const ticks = (width) => (levels.length <= 6 ? { values: levels.map(Date.parse) } : { tickCount: width / 80 });
    const scale = { type: "utc", domain: [first, last], padding: 10 };
    return along(Date.parse, "temporal", scale, (width) => ({ format, ...ticks(width) }));
  }
  if (levels.every((level) => level !== "" && Number.isFinite(Number(level)))) {
    const scale = { domain: extent(levels.map(Number)), nice: false, zero: false, padding: 10 };
    const ticks = (width) => (levels.length <= 12 ? { values: levels.map(Number) } : { tickCount: width / 50 });
    return along(Number, "quantitative", scale, (width) => ({ format: "~f", tickMinStep: 1, ...ticks(width) }));
  }
  const keys = new Map(levels.map((level, at) => [level, theme.rowKey(at, level)]));
  const axis = () => ({ labelExpr: theme.LABEL_OF_KEY, labelAngle: -40, labelLimit: 90, labelFontSize: 11 });
  return along((level) => keys.get(level), "ordinal", { type: "point", domain: [...keys.values()] }, axis);
}

function tipOf(point, panel) {
  const number = panel.exact ? whole(point.value) : estimateText(point);
  const who = [point.subject, point.levelName ?? point.level].map((name) => shortened(name, 120)).join(" · ");
  return `${who}\n${oneLine(panel.measure)}: ${number}`;
}

function panelView(panel, { along, width, height, styles, scale, series, crowded }) {
  const values = panel.points.map((point) => ({
    x: along.position(point.level),
    series: theme.seriesKey(point.series),
    value: point.value,
    low: point.low,
    high: point.high,
    hollow: !panel.exact && point.low == null,
    tip: tipOf(point, panel),
    pick: point.pick,
  }));
  // Series stand a little apart, so that their intervals do not hide each other.
  const shift = (name) => 5 * (series.indexOf(name) - (series.length - 1) / 2);
  if (series.length > 1 && !crowded) values.forEach((value) => (value.shift = shift(value.series)));
  const xOffset = { expr: "datum.shift || 0" };
  const x = along.encoding(width);
  const axis = { title: null, tickCount: 4, labelFlush: true, minExtent: AXIS_WIDTH - 4, format: "~r" };
  const y = (field) => ({ field, type: "quantitative", scale, axis });
  const dots = theme.dotLayers({ x, y: y("value"), ...styles }, crowded ? 22 : 46);
  return {
    title: theme.panelTitle(panel.title, width),
    width,
    height,
    data: { values },
    layer: [
      ...(panel.reference == null ? [] : [theme.referenceLayer("y", panel.reference, scale)]),
      {
        transform: [{ filter: "isValid(datum.low)" }],
        mark: { type: "rule", strokeWidth: crowded ? 1.5 : 3, opacity: 0.3, xOffset, aria: false },
        encoding: { x, y: y("low"), y2: { field: "high" }, color: styles.color },
      },
      { mark: { type: "line", strokeWidth: 1.5, aria: false }, encoding: { x, y: y("value"), color: styles.color } },
      ...dots.map((layer) => ({ ...layer, mark: { ...layer.mark, xOffset } })),
    ],
  };
}

/**
 * Each panel is { title, measure, points } and may have `exact`, `reference` and `limits`. Panels of one measure share
 * a scale. A point is { subject, level, value, low, high, n } and may have `series`, `levelName` and `pick`.
 */
export function lines(allPanels, width, { levels, axis, columns: most = 1, narrowest = 230, height = 130 }) {
  const panels = allPanels.map((panel) => ({ ...panel, points: panel.points.filter(({ value }) => value != null) }));
  const points = panels.flatMap((panel) => panel.points);
  if (points.length === 0) return theme.emptyView(width);
  const series = theme.seriesOf(points);
  const fitting = Math.max(1, Math.min(most, Math.floor(width / narrowest)));
  const columns = Math.ceil(most / Math.ceil(most / fitting));
  const alike = (panel) => panels.filter(({ measure }) => measure === panel.measure).flatMap((other) => other.points);
  const view = (panel, at) =>
    panelView(panel, {
      along: course(levels, at >= panels.length - columns ? oneLine(axis) : null),
      width: Math.floor((width - theme.GAP * (columns - 1) - 8) / columns - AXIS_WIDTH),
      height,
      styles: theme.seriesEncoding(series, width),
      scale: theme.valueScale(alike(panel), panel),
      series,
      crowded: levels.length * columns > MOST_LARGE_DOTS,
    });
  return { concat: panels.map(view), columns, spacing: theme.GAP };
}
