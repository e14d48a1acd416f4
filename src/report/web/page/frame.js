// The frame of the report and of the explorer: the head, the search, and the view that the address names.
import { findingsView } from "../views/findings.js";
import { genderView } from "../views/gender.js";
import { methodsView } from "../views/methods.js";
import { networkView } from "../views/network.js";
import { peopleView } from "../views/people.js";
import { personView } from "../views/person.js";
import { storyView } from "../views/story.js";
import { counted } from "../wording.js";
import { address, changed, filters, go, link, personLink } from "./address.js";
import { about, connect, describe, filterNames, source } from "./data.js";
import { chooser, h, isTyping, problem } from "./dom.js";
import { reopenEvidence } from "./evidence.js";
import { dropPanel } from "./panel.js";
import { personPicker } from "./picker.js";
import { hideTooltip } from "./plot.js";

const hasWorks = () => about.works === 1 || source.works().length > 0;

/** A view is { name, label, view(id) }, and may have `shown()` or be listed `under` another. An `unfiltered` one hides the filters. */
const VIEWS = [
  { name: "findings", label: "Findings", view: findingsView },
  { name: "people", label: "People", view: peopleView, shown: () => source.has("people") },
  { name: "person", under: "people", view: personView },
  { name: "story", label: "Cast and arcs", view: storyView, shown: () => hasWorks() && source.has("periods") },
  { name: "network", label: "Network", view: networkView, shown: () => source.has("powerEdges", "actionEdges") },
  { name: "gender", label: "Gender", view: genderView, shown: () => source.has("presence", "genders") },
];
const METHODS = { name: "methods", label: "Methods", view: methodsView };

const head = h("header.head");
const nav = h("nav", { "aria-label": "Views" });
const controls = h("div.filters");
const main = h("main", { tabindex: -1 });
const footer = h("footer.note");
let views;
let showing = 0;

function summary() {
  const parts = [
    about.works === about.documents && about.ownCasts
      ? counted(about.works, "work")
      : counted(about.documents, "document"),
    counted(about.words, "word"),
    about.by === "outlet" && counted(about.levels, "outlet"),
    about.dates && [...new Set(about.dates)].join(" to "),
    ...filterNames(),
  ];
  return parts.filter(Boolean).join(" · ");
}

function workChooser() {
  const choices = source.works().map(({ work, title }) => [work, title]);
  choices.sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  // A character belongs to one work.
  const leaves = address().view === "person" && "people";
  const choose = (work) => go(leaves ? link(leaves, { work }) : changed({ work }));
  return choices.length > 0 && chooser("Work", [["", "All"], ...choices], filters().work, choose);
}

function showFrame(current) {
  const listed = views.filter(({ label, shown }) => label && (!shown || (about && shown())));
  const item = ({ name, label }) =>
    h("a", { href: link(name), "aria-current": name === (current.under ?? current.name) && "page" }, label);
  nav.replaceChildren(...listed.map(item));
  controls.replaceChildren(...h("div", workChooser(), source.filterControls?.()).childNodes);
  controls.hidden = Boolean(current.unfiltered && about);
  if (!about) return;
  document.title = about.title;
  head.replaceChildren(h("p.topic", "How people are portrayed"), h("h1", about.title), h("p.note", summary()));
  footer.replaceChildren(`Made with connote ${about.version}. Scores describe the text, not the person.`);
}

/** Shows the view anew. Whatever had the focus gets it back, if it is still there. */
export async function show() {
  const turn = ++showing;
  const { view, id } = address();
  const current = views.find(({ name }) => name === view) ?? views[0];
  const focused = document.activeElement?.getAttribute("aria-label");
  hideTooltip();
  main.setAttribute("aria-busy", "true");
  let content;
  try {
    const facts = await source.about();
    if (turn !== showing) return;
    describe(facts);
    content = await current.view(id);
  } catch (error) {
    content = problem(error);
  }
  if (turn !== showing) return;
  showFrame(current);
  main.replaceChildren(h("div", content));
  main.removeAttribute("aria-busy");
  if (focused) document.querySelector(`[aria-label="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  dispatchEvent(new Event("shown"));
}

async function follow({ oldURL }) {
  const isOtherView = new URL(oldURL).hash.split("?")[0] !== location.hash.split("?")[0];
  dropPanel();
  if (isOtherView) {
    main.focus({ preventScroll: true });
    scrollTo(0, Math.min(scrollY, head.offsetHeight));
  }
  await show();
  reopenEvidence();
}

/** Whoever is found is shown in their own work, whichever was chosen. */
const openPerson = ({ id, work }) =>
  go(personLink(id, { work: source.works().some((one) => one.work === work) ? work : "" }));

export async function start(given, moreViews = []) {
  connect(given);
  views = [...VIEWS, ...moreViews, METHODS];
  const search = personPicker("Find a person", (text) => source.find(text), openPerson, { key: "/" });
  document.body.append(head, h("div.bar", h("div", nav, search)), controls, main, footer);
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event)) return;
    search.querySelector("input").focus();
    event.preventDefault();
  });
  await show();
  reopenEvidence();
}
