// A chart with its heading, its note, its buttons and its command, drawn to the width that it has.
import { FILE_WIDTH, specOf } from "../forms/theme.js";
import { sentences } from "../wording.js";
import { commandElement } from "./command.js";
import { filterNames } from "./data.js";
import { h } from "./dom.js";
import { plot } from "./plot.js";
import { saveButtons } from "./save.js";

/** What the table's own notes say it lacks, without their advice on flags. */
export const leftOut = ({ cut, notes = [] }) =>
  sentences(
    cut,
    ...notes
      .filter((note) => /\b(leaves?|left) out\b/i.test(note))
      .map((note) =>
        note.replace(
          /^Of what is said.*their own\. Scores leave out their own.*/,
          "Scores leave out what people say of themselves.",
        ),
      )
      .map((note) => note.replace(/(?<=\.) [^.]*--\w.*$/, "")),
  );

/** A saved chart stands alone, so it names its filters too. */
function savedFigure(figure) {
  const filters = [...filterNames(), ...(figure.table.filters ?? [])];
  const note = sentences(figure.note, leftOut(figure.table), filters.length > 0 && `Only ${filters.join("; ")}.`);
  return { title: figure.title, spec: specOf({ ...figure, note }, FILE_WIDTH), table: figure.table, filters };
}

/** The buttons that save whichever figure `current` gives. */
export const figureButtons = (current) => saveButtons(() => savedFigure(current()));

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
  const note = sentences(figure.note, leftOut(figure.table));
  return h(
    "figure",
    h(
      "figcaption",
      h("h3", title),
      figureButtons(() => figure),
      note && h("p.note", note),
    ),
    holder,
    commandElement(figure.table),
  );
}
