// The doubts of `connote names`, one at a time, and all the corrections that stand.

import { changed, go, personLink, setting } from "../page/address.js";
import { commandElement } from "../page/command.js";
import { source } from "../page/data.js";
import { button, h, later, linkButton } from "../page/dom.js";
import { capitalised, counted, whole } from "../wording.js";
import { aliasRow, change, undo } from "./changes.js";
import { examples } from "./examples.js";
import { keyButton } from "./keys.js";
import { readLink } from "./read.js";
import { ask, study } from "./requests.js";

const MOST_LINKED = 5;

const side = (title, id, words) => h("div", h("h3", h("a", { href: personLink(id) }, title)), examples(id, words));

/** What is in doubt is a whole person, one of their names, or what some documents call by their name. */
function doubtedPart({ person_id: id, person, doubt, alias, scope }) {
  if (alias !== person) return side(`“${alias}”`, id, alias);
  if (doubt === "merge" || !scope) return side(person, id);
  const documents = scope.split("|").slice(0, MOST_LINKED);
  const item = (doc) => h("li", h("a", { href: readLink(doc) }, `Read ${doc}`));
  return h(
    "div",
    h("h3", `“${alias}” in ${counted(scope.split("|").length, "document")}`),
    h("ul.rows", documents.map(item)),
  );
}

function question({ doubt, person, other, alias }) {
  if (doubt === "split")
    return alias === person ? `Is ${person} two people?` : `Is “${alias}” someone other than ${person}?`;
  return alias === person ? `Are ${person} and ${other} one person?` : `Is “${alias}” ${other}, and not ${person}?`;
}

/** Either row settles the doubt. */
function answers({ doubt, person, alias, entity, scope }) {
  const settle = (description, whom) => () => change(description, aliasRow(alias, whom, scope ?? ""));
  const [label, done] =
    doubt === "merge"
      ? [`Yes, merge into ${entity}`, `${alias} is merged into ${entity}.`]
      : [`Yes, split off ${entity}`, `${entity} is split off from ${person}.`];
  return [
    keyButton("y", label, settle(done, entity), "primary"),
    keyButton("n", "No, leave it", settle(`“${alias}” stays ${person}.`, person)),
  ];
}

function doubtElement(doubts) {
  if (doubts.rows.length === 0) return h("p.empty", "No doubt is left.");
  const at = Math.max(0, Math.min(Number(setting("doubt")) || 0, doubts.rows.length - 1));
  const row = doubts.rows[at];
  const step = (key, label, to) => to in doubts.rows && keyButton(key, label, () => go(changed({ doubt: to })));
  const isMerge = row.doubt === "merge";
  return [
    h(
      "section.doubt",
      h("p.topic", `Doubt ${at + 1} of ${whole(doubts.rows.length)} · ${counted(row.mentions, "mention")} at stake`),
      h("h3", question(row)),
      h("p", capitalised(row.reason).replace(/\.?$/, ".")),
      h(
        "div.controls",
        study.writable && answers(row),
        step("ArrowLeft", "Previous", at - 1),
        step("ArrowRight", "Skip", at + 1),
      ),
      h("div.sides", doubtedPart(row), isMerge ? side(row.other, row.other_id) : side(row.person, row.person_id)),
    ),

    commandElement(doubts),
  ];
}

function tableElement({ file, columns, rows, total }) {
  const remove = (row) => change(`A row of ${file} is removed.`, { file, remove: row });
  const line = (row) =>
    h(
      "tr",
      columns.map((column) => h("td", new Map(Object.entries(row)).get(column))),
      h("td", study.writable && linkButton("Remove", () => remove(row))),
    );
  return h(
    "details",
    h("summary", `${file}: ${counted(total, "row")}`),
    total > rows.length && h("p", `These are the last ${rows.length}.`),
    h(
      "div.wide",
      h(
        "table.facts.plain",
        h(
          "tr",
          columns.map((column) => h("th", { scope: "col" }, column)),
          h("td"),
        ),
        rows.map(line),
      ),
    ),
  );
}

function changesElement({ made, tables }) {
  const item = ({ id, description }) =>
    h(
      "li",
      description,
      " ",
      button("Undo", () => undo(id, description)),
    );
  return [
    made.length > 0 ? h("ul.rows.made", made.map(item)) : h("p.note", "None has been made since the explorer started."),
    study.notes.map((note) => h("p.empty", note)),
    tables.filter(({ total }) => total > 0).map(tableElement),
  ];
}

export const reviewView = () => [
  h("h2", "Review"),
  h(
    "p.lead",
    "These are the names that may be joined or parted wrongly, the weightiest first. Read a few sentences, then decide.",
  ),
  later(source.table("doubts"), doubtElement),
  h("h2.apart", "Corrections"),
  h(
    "p.lead",
    "Each is a row of a table in the study's folder, which every command reads. You may edit those files too.",
  ),
  later(ask("changes"), changesElement),
];
