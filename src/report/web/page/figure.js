// A chart with its heading, its note and its buttons, drawn to the width that it has.
import { FILE_WIDTH, specOf } from "../forms/theme.js";
import { h } from "./dom.js";
import { plot } from "./plot.js";
import { saveButtons } from "./save.js";

/** The buttons that save whichever figure `current` gives. */
export const figureButtons = (current) =>
  saveButtons(() => ({ title: current().title, spec: specOf(current(), FILE_WIDTH), table: current().table }));

/** `title` stands on the page in place of the figure's own, which a saved file keeps. See plot() for `actionFor`. */
export function figureElement(figure, { title = figure.title, actionFor } = {}) {
  if (figure.table.rows.length === 0) return null;
  const holder = h("div.plot");
  let drawnWidth = 0;
  const observer = new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (!holder.isConnected) observer.disconnect();
    if (width === 0 || width === drawnWidth) return;
    drawnWidth = width;
    // In a task of its own, so that the text shows before the charts are drawn.
    setTimeout(() => plot(holder, specOf(figure, width, { titled: false }), actionFor));
  });
  observer.observe(holder);
  return h(
    "figure",
    h(
      "figcaption",
      h("h3", title),
      figureButtons(() => figure),
      figure.note && h("p.note", figure.note),
    ),
    holder,
  );
}
