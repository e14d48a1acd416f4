// How many values fall in each range.
import { extent } from "../answer.js";
import { decimal, oneLine, whole } from "../wording.js";
import * as theme from "./theme.js";

const BINS = 20;
const AXIS_WIDTH = 50;

function binned({ title, values, range }) {
  const [low, high] = range ?? extent(values);
  const step = (high - low || 1) / BINS;
  const bins = Array.from({ length: BINS }, (_, at) => ({
    panel: title,
    from: low + at * step,
    to: low + (at + 1) * step,
    count: 0,
  }));
  for (const value of values.filter(Number.isFinite))
    bins[Math.min(BINS - 1, Math.floor((value - low) / step))].count += 1;
  return bins;
}

/** The `table` and `view` of a figure. Each panel is { title, values } and may have a `range`. `things` are counted. */
export function histograms(panels, things) {
  const all = panels.filter(({ values }) => values.some(Number.isFinite)).map(binned);
  const tipOf = (bin) => `${oneLine(bin.panel)}\n${decimal(bin.from)} to ${decimal(bin.to)}: ${whole(bin.count)}`;
  const panelView = (bins, width) => ({
    title: theme.panelTitle(bins[0].panel, width),
    width,
    height: 120,
    data: { values: bins.map((bin) => ({ from: bin.from, to: bin.to, count: bin.count, tip: tipOf(bin) })) },
    mark: { type: "bar", color: theme.COLOURS[0], opacity: 0.8 },
    encoding: {
      x: { field: "from", type: "quantitative", bin: "binned", axis: { title: null, tickCount: 5, format: "~r" } },
      x2: { field: "to" },
      y: { field: "count", type: "quantitative", axis: { title: things, tickCount: 4, tickMinStep: 1, format: ",d" } },
      ...theme.DESCRIBED,
    },
  });
  const view = (width) => {
    if (all.length === 0) return theme.emptyView(width);
    const columns = Math.max(1, Math.min(all.length === 4 ? 2 : all.length, Math.floor(width / 250)));
    const each = Math.floor((width - theme.GAP * (columns - 1)) / columns - AXIS_WIDTH);
    return { concat: all.map((bins) => panelView(bins, each)), columns, spacing: theme.GAP };
  };
  return { table: { columns: ["panel", "from", "to", "count"], rows: all.flat() }, view };
}
