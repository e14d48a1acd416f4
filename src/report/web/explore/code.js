// Coding the blind sample of `validate`. Nothing here shows connote's own answers until the figures are asked for.
import { readAnswer } from "../answer.js";
import { figureOf } from "../charts/index.js";
import { go, link, note, setting } from "../page/address.js";
import { button, form, h, later } from "../page/dom.js";
import { figureElement } from "../page/figure.js";
import { boundsText, columnTitle, counted, decimal, whole } from "../wording.js";
import { tell } from "./changes.js";
import { keyButton } from "./keys.js";
import { ask, study } from "./requests.js";

const QUESTIONS = {
  role: "Is the person the one who acts (agent) or the one acted on (patient)?",
  gender: "Which gender does the text give the person?",
  sentiment: "How does the writer feel toward the person here?",
  power: "How much control does the person have here?",
  agency: "How far does the person act by choice here?",
  status: "Does the text say that it happened?",
  speaker: "Who says it? Type a name, or writer, self or unknown.",
  identity: "Who is the person? Type their name, or unknown.",
};
const USUAL = ["role", "sentiment", "power", "agency"];

const asked = () => (setting("ask") ? setting("ask").split(",") : USUAL);

/** A sheet has the verb as **verb** and the person as [[person]], and one may lie within the other. */
function marked(text = "") {
  let [isWord, isPerson] = [false, false];
  return text.split(/(\*\*|\[\[|\]\])/).map((part, at) => {
    if (at % 2 === 0) return isWord ? h("mark.word", part) : isPerson ? h("mark.person", part) : part;
    if (part === "**") isWord = !isWord;
    else isPerson = part === "[[";
    return null;
  });
}

function startElement(coders) {
  const boxes = Object.keys(QUESTIONS).map((name) =>
    h("input", { type: "checkbox", value: name, checked: asked().includes(name) }),
  );
  const begin = (coder, size) =>
    go(
      link("code", {
        coder,
        size,
        ask: boxes
          .filter((box) => box.checked)
          .map((box) => box.value)
          .join(),
      }),
    );
  const item = ({ name, items, coded }) =>
    h(
      "li",
      button(`Go on as ${name}`, () => begin(name)),
      ` ${whole(coded)} of ${counted(items, "item")} coded`,
    );
  const fields = [
    ["Your name", "", { required: true }],
    coders.length === 0 && ["Items", 200, { type: "number", min: 1, required: true }],
  ];
  return [
    study.writable
      ? [
          h(
            "fieldset.controls",
            h("legend", "What to code"),
            boxes.map((box) => h("label.chooser", box, box.value)),
          ),
          h("ul.rows", coders.map(item)),
          form(fields.filter(Boolean), coders.length > 0 ? "Code the same items as a new coder" : "Start", begin),
        ]
      : h("p.empty", "This study is read-only, so it can keep no codes. `connote validate` writes a sheet elsewhere."),
    coders.some(({ coded }) => coded > 0) && h("p", h("a", { href: link("code/agreement") }, "The agreement so far")),
  ];
}

// Answers are saved one after the other, while the coder goes on.
let saving = Promise.resolve();

function choicesElement({ name, choices }, item, answer) {
  if (choices.length === 0) return form([[columnTitle(name), item[name], { autofocus: true }]], "Next", answer);
  const choice = (code, at) => keyButton(String(at + 1), code, () => answer(code), item[name] === code && "primary");
  return h("div.controls", choices.map(choice));
}

function sheetElement(coder, sheet) {
  const questions = sheet.questions.filter(({ name }) => asked().includes(name));
  const steps = sheet.items.flatMap((item, number) => questions.map((question) => ({ item, number, question })));
  if (steps.length === 0)
    return h("p.empty", "There is nothing to code. ", h("a", { href: link("code") }, "Choose again"));
  const holder = h("section.coding", { tabindex: -1 });
  const showStep = (at) => {
    if (at >= steps.length) {
      holder.replaceChildren();
      return saving.then(() => go(link("code/agreement")));
    }
    const { item, number, question } = steps[at];
    const answer = (code) => {
      const old = item[question.name];
      item[question.name] = code;
      const lost = (error) => {
        item[question.name] = old;
        tell(`The ${question.name} of item ${number + 1} is not saved. ${error.message}`);
      };
      saving = saving.then(() => ask("code", { coder, item: item.item, question: question.name, code }).catch(lost));
      showStep(at + 1);
    };
    note({ step: at });
    holder.replaceChildren(
      h("p.topic", `${coder} · item ${number + 1} of ${whole(sheet.items.length)} · ${question.name}`),
      h("progress", { value: at, max: steps.length }),
      h("p.sentence.item", marked(item.sentence)),
      h("h3", { "aria-live": "polite" }, QUESTIONS[question.name]),
      choicesElement(question, item, answer),
      h(
        "div.controls",
        at > 0 && keyButton("ArrowLeft", "Back", () => showStep(at - 1)),
        keyButton("ArrowRight", "Skip", () => showStep(at + 1)),
        h("a", { href: link("code/agreement") }, "Stop, and see the agreement"),
      ),
      h("p.topic", "The passage around it"),
      h("p.sentence.excerpt", marked(item.passage)),
    );
    setTimeout(() => (holder.querySelector("input") ?? holder).focus({ preventScroll: true }));
  };
  const open = steps.findIndex(({ item, question }) => !item[question.name]);
  showStep(/^\d+$/.test(setting("step")) ? Math.min(Number(setting("step")), steps.length - 1) : Math.max(0, open));
  return holder;
}

function agreementElement(answer) {
  const line = (row) =>
    h(
      "tr",
      h("th", { scope: "row" }, columnTitle(row.measure)),
      h("td", decimal(row.estimate)),
      h("td", row.low != null && boundsText(row)),
      h("td", whole(row.items)),
    );
  const isWhole = (row) => [row.role, row.gender].every((part) => !part || part === "all");
  const head = h(
    "tr",
    ["Measure", "Estimate", "95% interval", "Items"].map((name) => h("th", { scope: "col" }, name)),
  );
  return [
    h(
      "p.lead",
      "Precision is how often the coders confirm connote. Alpha is Krippendorff's: among the coders or, as connote alpha, between them and connote.",
    ),
    h("table.facts.plain.agreement", head, answer.rows.filter(isWhole).map(line)),
    answer.notes.map((text) => h("p.note", text)),
    figureElement(figureOf(answer)),
  ];
}

export function codeView(part) {
  const coder = setting("coder");
  if (part === "agreement") {
    const back = h("p.back", h("a", { href: link("code") }, "← Coding"));
    return [back, h("h2", "Agreement"), later(saving.then(() => ask("agreement")).then(readAnswer), agreementElement)];
  }
  if (coder) {
    const sheet = saving.then(() => ask("sheet", { coder, size: Number(setting("size")) || undefined }));
    return [
      h("p.back", h("a", { href: link("code") }, "← Coding")),
      later(sheet, (found) => sheetElement(coder, found)),
    ];
  }
  return [
    h("h2", "Code"),
    h(
      "p.lead",
      "Judge a random sample of the whole study yourself, without seeing connote's answers, and learn how often it agrees with you. Answer with the number keys. Each answer is saved at once in the study's folder codes.",
    ),
    later(ask("coders"), startElement),
  ];
}
