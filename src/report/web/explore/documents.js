// The documents that pass the filters, to choose one to read.
import { note, setting } from "../page/address.js";
import { button, h, later } from "../page/dom.js";
import { counted } from "../wording.js";
import { readLink } from "./read.js";
import { ask, askFiltered } from "./requests.js";

const item = ({ id, title, outlet, date, words }) =>
  h(
    "li",
    h("a", { href: readLink(id) }, title || id),
    h("p.source", [outlet, date, counted(words, "word"), title && `id ${id}`].filter(Boolean).join(" · ")),
  );

function page(person, from) {
  return later(askFiltered("documents", { person, from, query: setting("title") }), ({ total, documents }) => {
    const next = from + documents.length;
    const more = button("Show more", () => more.replaceWith(page(person, next)), { class: "more" });
    return [
      from === 0 && h("p.note", { role: "status" }, `${counted(total, "document")}.`),
      h("ul.rows", documents.map(item)),
      next < total && more,
    ];
  });
}

export async function documentsView() {
  const person = setting("person") ? Number(setting("person")) : undefined;
  const whose = person != null && (await ask("person", { person }));
  const results = h("div", page(person, 0));
  const oninput = ({ target }) => {
    note({ title: target.value });
    results.replaceChildren(page(person, 0));
  };
  return [
    h("h2", whose ? `Documents that mention ${whose.name}` : "Read"),
    h("p.lead", "Open a document to see whom connote found in it, who speaks, and how each word is scored."),
    h(
      "div.controls",
      h("input", {
        type: "search",
        value: setting("title"),
        placeholder: "Title or id",
        "aria-label": "Title or id",
        oninput,
      }),
    ),
    results,
  ];
}
