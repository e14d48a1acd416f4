// The explorer's filters. Each is a --where or a --mentioning of the commands.
import { changed, filters, go } from "../page/address.js";
import { button, chooser, h } from "../page/dom.js";
import { study } from "./requests.js";

const VOICES = [
  ["writer", "The writer's words"],
  ["other", "What others say"],
  ["self", "Their own words"],
];
const GENDERS = ["female", "male", "neutral", "unknown"];

const asChoices = (values) => values.map((value) => [value, value]);

const columns = () =>
  [
    ["Outlet", "outlet", asChoices([...study.outlets].sort())],
    ["Voice", "voice", study.hasVoices ? VOICES : []],
    ["Gender", "gender", asChoices(GENDERS)],
  ].filter(([, , choices]) => choices.length > 0);

/** The condition that a column's chooser shows, if any. */
const chosenIn = ([, column, choices]) =>
  filters().where.find((condition) => choices.some(([value]) => condition === `${column}=${value}`));

function columnChooser([label, column, choices]) {
  const chosen = chosenIn([label, column, choices]);
  const others = filters().where.filter((condition) => condition !== chosen);
  const choose = (value) => go(changed({ where: [...others, value && `${column}=${value}`] }));
  return chooser(label, [["", "All"], ...choices], chosen?.slice(column.length + 1) ?? "", choose);
}

function chip(kind, value) {
  const text = kind === "where" ? value : `mentioning ${value}`;
  const remove = () => go(changed({ [kind]: filters()[kind].filter((other) => other !== value) }));
  return button(`${text} ×`, remove, { class: "chip", "aria-label": `Remove the filter ${text}` });
}

function addFilter({ key, target }) {
  const text = target.value.trim();
  if (key !== "Enter" || !text) return;
  const kind = /[=<>~]/.test(text) ? "where" : "mentioning";
  go(changed({ [kind]: [...filters()[kind], text] }));
}

export function filterControls() {
  const shown = columns().map(chosenIn);
  const { where, mentioning } = filters();
  return [
    columns().map(columnChooser),
    h("input", {
      placeholder: "date>=2018, or a name",
      "aria-label": "Add a filter: a condition, or a name that the documents mention",
      title: "A condition as --where takes it, or a name that the documents must mention. Enter adds it.",
      enterkeyhint: "go",
      onkeydown: addFilter,
    }),
    where.filter((condition) => !shown.includes(condition)).map((condition) => chip("where", condition)),
    mentioning.map((name) => chip("mentioning", name)),
    !study.writable && h("span.note", "This study is read-only."),
  ];
}
