// The corrections on a person's page: merge, split, rename, and a gender or another attribute.
import { link, personLink } from "../page/address.js";
import { source } from "../page/data.js";
import { button, chooser, form, h, later, linkButton } from "../page/dom.js";
import { openPanel } from "../page/panel.js";
import { personPicker } from "../page/picker.js";
import { counted } from "../wording.js";
import { aliasRow, change } from "./changes.js";
import { examples } from "./examples.js";
import { ask, study } from "./requests.js";

const GENDERS = ["female", "male", "neutral", "group", "unknown"];
const SOURCES = {
  user: "people.csv states it",
  pronouns: "it follows from the pronouns",
  nouns: "it follows from words such as Mrs",
  first_name: "it follows from the first name",
  number: "the name is plural",
  none: "nothing in the text gives it",
};

/** The page of whoever has that name once a change is made. */
const pageOf = (name, cast) => async () => {
  const { people } = await ask("find", { text: name, cast });
  const found = people.find((one) => one.name === name) ?? people[0];
  return found ? personLink(found.id) : link("people");
};

function merge(person) {
  const find = async (text) => {
    const found = await ask("find", { text, cast: person.work });
    return { ...found, people: found.people.filter(({ id }) => id !== person.id) };
  };
  const pick = ({ id, name }) =>
    change(`${person.name} is merged into ${name}.`, aliasRow(person.name, name, person.work), () => personLink(id));
  openPanel(`Merge ${person.name}`, "All their mentions, events and quotes go to the one whom you choose.", [
    personPicker("Who they really are", find, pick, { open: true, autofocus: true }),
  ]);
}

function rename(person) {
  const submit = (name) =>
    change(
      `${person.name} is now called ${name}.`,
      aliasRow(person.name, name, person.work),
      pageOf(name, person.work),
    );
  openPanel(`Rename ${person.name}`, "A name that someone else already has merges the two.", [
    form([["New name", person.name, { required: true, autofocus: true }]], "Rename", submit),
  ]);
}

function splitItem(person, { name, mentions }) {
  const submit = (other) =>
    change(`“${name}” is now ${other}, and not ${person.name}.`, aliasRow(name, other, person.work));
  const shown = h("div");
  const open = () =>
    shown.replaceChildren(
      form([["Who that is", name, { required: true }]], "Split off", submit),
      examples(person.id, name),
    );
  return h(
    "li",
    h("strong", name),
    ` ${counted(mentions, "mention")} `,
    name !== person.name && linkButton("This is someone else", open),
    shown,
  );
}

function split(person) {
  const namesakes = h(
    "p.note",
    "For a namesake, ",
    h("a", { href: link("documents", { person: person.id }) }, "open a document about them"),
    ", click the name there, and change it for the whole document.",
  );
  openPanel(`Split ${person.name}`, "Give the mentions of one name, with their pronouns, to someone else.", [
    later(source.table("names", { person: person.id }), ({ rows }) =>
      h(
        "ul.rows",
        rows.map((row) => splitItem(person, row)),
      ),
    ),
    namesakes,
  ]);
}

function state(person) {
  const set = (column, value) =>
    change(
      value ? `The ${column} of ${person.name} is now ${value}.` : `No ${column} of ${person.name} is stated now.`,
      {
        person: person.id,
        column,
        value,
      },
    );
  const genders = [["", "As the text has it"], ...GENDERS.map((gender) => [gender, gender])];
  const stated = person.genderSource === "user" ? person.gender : "";
  openPanel(
    `Gender and attributes of ${person.name}`,
    `Their gender is ${person.gender}: ${SOURCES[person.genderSource]}.`,
    [
      h(
        "div.controls",
        chooser("Their gender", genders, stated, (gender) => set("gender", gender)),
      ),
      person.attributes.map(([name, value]) => form([[name, value]], "Save", (text) => set(name, text))),
      h("h3", "Another attribute"),
      h("p.note", "Commands can then filter and group by it, as with --group party."),
      form(
        [
          ["Attribute", "", { required: true, placeholder: "party" }],
          ["Value", "", { required: true }],
        ],
        "Add",
        set,
      ),
    ],
  );
}

const TOOLS = [
  ["Merge", merge],
  ["Split", split],
  ["Rename", rename],
  ["Gender and attributes", state],
];

export const personTools = (id) =>
  later(ask("person", { person: id }), (person) =>
    h(
      "div.controls.tools",
      study.writable && TOOLS.map(([label, open]) => button(label, () => open(person))),
      h("a", { href: link("documents", { person: id }) }, "Their documents"),
      person.attributes.filter(([, value]) => value).map(([name, value]) => h("span.note", `${name}: ${value}`)),
    ),
  );
