// What all charts share. A form turns panels of points into a Vega-Lite view of a given width. Each point has a
// `tip`, which is its tooltip and its description for screen readers, and may have a `pick`, which the report gets
// back on a click. Users' text is only ever data or a title, never a field's name or a part of an expression.
import { distinct, extent } from "../answer.js";
import { oneLine } from "../wording.js";

// Okabe and Ito's colours, which stay apart under each kind of colour blindness. Shapes repeat what they say.
export const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#999999"];
const SHAPES = [
  "circle",
  "diamond",
  "square",
  "triangle-up",
  "triangle-down",
  "cross",
  "triangle-left",
  "triangle-right",
];
export const INK = "#1d2329";
export const MUTED = "#59636e";
const FAINT = "#aab2ba";
const FONT_SIZE = 12;
export const GAP = 26;
export const FILE_WIDTH = 860;
const PADDING = 8;

const CONFIG = {
  font: "Arial, Helvetica, Arimo, 'Liberation Sans', sans-serif",
  background: "white",
  padding: PADDING,
  view: { stroke: null },
  axis: {
    labelFontSize: 11,
    labelColor: MUTED,
    titleFontSize: 11,
    titleFontWeight: "normal",
    titleColor: MUTED,
    titlePadding: 6,
  },
  axisQuantitative: { gridColor: "#e9ecef", domain: false, ticks: false, labelPadding: 5, labelSeparation: 4 },
  axisTemporal: { grid: false, domainColor: FAINT, tickColor: FAINT },
  axisDiscrete: { domain: false, ticks: false, labelPadding: 8, labelFontSize: FONT_SIZE, labelColor: INK },
  legend: { orient: "top", labelFontSize: FONT_SIZE, labelColor: INK, labelLimit: 200, offset: 10 },
  title: { anchor: "start", color: INK, subtitleColor: MUTED, subtitlePadding: 6, subtitleLineHeight: 16 },
};

/** About how wide a text is. It needs no font, so a specification is the same wherever it is made. */
export const textWidth = (text, size = FONT_SIZE) =>
  size * (0.52 * text.length + 0.2 * (text.match(/[A-Zmw]/g)?.length ?? 0));

function wrapped(text, width, size) {
  const lines = [];
  for (const word of oneLine(text).split(/(?<! <) (?!< )/)) {
    if (lines.length > 0 && textWidth(`${lines.at(-1)} ${word}`, size) <= width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export const panelTitle = (text, width) =>
  text ? { text: wrapped(text, width, 13.5), fontSize: 13, frame: "group", offset: 8, limit: width + GAP } : undefined;

/** Vega keeps series in plain objects, where a bare name such as __proto__ would be lost. */
export const seriesKey = (name) => (name == null ? undefined : rowKey(0, name));
export const seriesOf = (points) => distinct(points.map(({ series }) => seriesKey(series)).filter(Boolean));

/** Colour and shape for each of `series`, with a legend where there are several. */
export function seriesEncoding(series, width, colours = COLOURS) {
  if (series.length < 2) return { color: { value: colours[0] } };
  const widest = Math.min(200, extent(series.map((name) => textWidth(name)))[1]);
  const legend = {
    title: null,
    labelExpr: LABEL_OF_KEY,
    columns: Math.max(1, Math.floor(width / (widest + 8))),
    symbolOpacity: 1,
  };
  const by = (range) => ({ field: "series", type: "nominal", scale: { domain: series, range }, legend });
  return { color: by(colours), shape: by(SHAPES) };
}

/** The encodings of the one mark that stands for a point. Marks that only go with it have `aria: false`. */
export const DESCRIBED = { tooltip: { field: "tip" }, description: { field: "tip" } };

/** Dots for estimates, and rings for those that are `hollow`. */
export const dotLayers = (encoding, size) => [
  { mark: { type: "point", filled: true, opacity: 1, size }, encoding: { ...encoding, ...DESCRIBED } },
  {
    transform: [{ filter: "datum.hollow" }],
    mark: { type: "point", filled: true, opacity: 1, size: size * 0.36, aria: false },
    encoding: { ...encoding, color: { value: "white" } },
  },
];

/** A line across the panel where `channel` has that value. */
export const referenceLayer = (channel, value, scale) => ({
  data: { values: [{ reference: value }] },
  mark: { type: "rule", color: "#7d8791", aria: false },
  encoding: { [channel]: { field: "reference", type: "quantitative", scale } },
});

/** A scale that holds the points, their intervals as far as `limits` go, and the `reference`. */
export function valueScale(points, { reference, limits = [-Infinity, Infinity], log = false, bars = false }) {
  const usable = (number) => Number.isFinite(number) && (!log || number > 0);
  const within = (bound) => Math.min(Math.max(bound, limits[0]), limits[1]);
  const bounds = points.flatMap(({ low, high }) => [low, high]).filter(usable);
  const numbers = [...points.map(({ value }) => value), ...bounds.map(within), bars ? 0 : reference].filter(usable);
  const [low, high] = numbers.length > 0 ? extent(numbers) : [1, 1];
  if (log) return { type: "log", domain: [low / 1.15, high * 1.15], clamp: true, nice: false };
  const margin = (high - low || 1) * 0.04;
  return { domain: [bars && low === 0 ? 0 : low - margin, high + margin], clamp: true, nice: false, zero: false };
}

/** A key that sorts in the given order and keeps namesakes apart. LABEL_OF_KEY gives its label back. */
export const rowKey = (position, label) => `${String(position).padStart(4, "0")} ${oneLine(label)}`;
export const LABEL_OF_KEY = "slice(datum.value, 5)";

/** A Map from the id of each point's row, or else its label, to the row's key. */
export function rowKeys(points) {
  const keys = new Map();
  for (const { label, id = label } of points) if (!keys.has(id)) keys.set(id, rowKey(keys.size, label));
  return keys;
}

/** The room for the labels of rows, and the axis that prints them there. */
export const labelWidth = (points, width) =>
  Math.round(Math.min(extent(points.map(({ label }) => textWidth(label)))[1] + 12, 250, width * 0.42));
export const labelAxis = (width) => ({ title: null, labelExpr: LABEL_OF_KEY, labelLimit: width - 4, minExtent: width });

/** The whole specification of a figure: { title, note, view(width) }. A page that prints the title asks for none. */
export function specOf(figure, width, { titled = true } = {}) {
  const inner = width - 2 * PADDING;
  const title = {
    text: wrapped(figure.title, inner, 17),
    subtitle: figure.note ? wrapped(figure.note, inner * 1.08, FONT_SIZE) : undefined,
    fontSize: 16,
    subtitleFontSize: FONT_SIZE,
    offset: 18,
  };
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: oneLine(figure.title),
    ...(titled && { title }),
    vconcat: [figure.view(inner)].flat(),
    spacing: 30,
    resolve: { scale: { color: "independent", shape: "independent" } },
    config: CONFIG,
  };
}

/** Stands in for the view of a table with nothing to draw. */
export const emptyView = (width) => ({
  width,
  height: 50,
  data: { values: [{}] },
  mark: { type: "text", text: "There is nothing to draw.", color: MUTED, fontSize: 13, aria: false },
});
