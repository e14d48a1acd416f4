// What the library calls in QuickJS. Each function takes and gives text. The library defines measureText, and loads
// Vega and Vega-Lite before it asks for a picture.
import { readAnswer } from "./answer.js";
import { figureMaker, figureOf } from "./charts/index.js";
import { FILE_WIDTH, specOf } from "./forms/theme.js";
import { Recorder } from "./headless/recorder.js";

// Vega-Lite copies specifications with this, and they are plain JSON.
globalThis.structuredClone = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

function viewOf(spec) {
  vega.textMetrics.width = (item, text) =>
    measureText(String(text ?? "").trim(), vega.fontSize(item), item.fontWeight === "bold");
  const logger = vega.logger(vega.Error, undefined, (method, level, [problem]) => {
    throw problem;
  });
  return new vega.View(vega.parse(vegaLite.compile(JSON.parse(spec), { logger }).spec), { renderer: "none", logger });
}

Object.assign(globalThis, {
  canDraw: (question) => (figureMaker(question) ? "yes" : ""),

  /** The specification, and the table that a page saves as CSV. */
  figureJson(answer) {
    const figure = figureOf(readAnswer(JSON.parse(answer)));
    const spec = JSON.stringify(specOf(figure, FILE_WIDTH), (key, value) => (key === "pick" ? undefined : value));
    const { columns, rows } = figure.table;
    return JSON.stringify({
      title: figure.title,
      spec,
      table: { columns, rows: rows.map((row) => columns.map((column) => row[column])) },
    });
  },

  svgOf: (spec) => viewOf(spec).toSVG(),

  async drawingOf(spec) {
    const recorder = new Recorder(measureText);
    await viewOf(spec).toCanvas(1, { externalContext: recorder });
    // The first mark is the background, whose third corner gives the size.
    const [, width, height] = recorder.marks[0].path[2];
    return JSON.stringify({ width, height, marks: recorder.marks });
  },
});
