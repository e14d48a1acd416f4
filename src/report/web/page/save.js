// Saves a chart as a file.
import { button, h } from "./dom.js";

const PIXELS_PER_POINT = 3;

/** Text that a spreadsheet would run as a formula gets an apostrophe before it, as in connote's own CSV files. */
function csvCell(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = /^\s*[=+\-@]/.test(cell) && !/^\s*[+-][\d.]*$/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte-order mark, by which Excel knows UTF-8. */
function csvOf({ columns, rows }) {
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return `\uFEFF${lines.map((cells) => `${cells.map(csvCell).join(",")}\n`).join("")}`;
}

export const viewOf = (spec, options) =>
  new vega.View(vega.parse(vegaLite.compile(spec, { logger: vega.logger(vega.Error) }).spec), options);

const FORMATS = {
  svg: async ({ spec }) => new Blob([await viewOf(spec).toSVG()], { type: "image/svg+xml" }),
  png: async ({ spec }) => {
    const canvas = await viewOf(spec).toCanvas(PIXELS_PER_POINT);
    return new Promise((resolve) => canvas.toBlob(resolve));
  },
  csv: ({ table }) => new Blob([csvOf(table)], { type: "text/csv" }),
};

const fileStem = (title) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 10)
    .join("-") ?? "chart";

/** A button for each format. `current` gives { title, spec, table }, and maybe `filters`, at the time of the click. */
export function saveButtons(current) {
  const save = async (format) => {
    const chart = current();
    const href = URL.createObjectURL(await FORMATS[format](chart));
    h("a", { href, download: `${[chart.title, ...(chart.filters ?? [])].map(fileStem).join("-")}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const one = (format) =>
    button(format.toUpperCase(), () => save(format), { "aria-label": `Save as ${format.toUpperCase()}` });
  return h("div.save", h("span", "Save"), Object.keys(FORMATS).map(one));
}
