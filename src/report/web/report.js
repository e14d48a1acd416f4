// The report's page: its head, its search, and the view that the address's fragment names.
import { about, personLink, tables } from "./page/data.js";
import { h } from "./page/dom.js";
import { hideTooltip } from "./page/plot.js";
import { findingsView } from "./views/findings.js";
import { genderView } from "./views/gender.js";
import { methodsView } from "./views/methods.js";
import { networkView } from "./views/network.js";
import { choice, chosenPeople, peopleView } from "./views/people.js";
import { personView } from "./views/person.js";
import { storyView } from "./views/story.js";
import { counted } from "./wording.js";

const has = (...answers) => answers.some(({ rows }) => rows.length > 0);
const VIEWS = [
  { name: "findings", label: "Findings", view: findingsView, shown: true },
  { name: "people", label: "People", view: peopleView, shown: has(tables.people) },
  { name: "story", label: "Cast and arcs", view: storyView, shown: about.works === 1 && has(tables.periods) },
  { name: "network", label: "Network", view: networkView, shown: has(tables.powerEdges, tables.actionEdges) },
  { name: "gender", label: "Gender", view: genderView, shown: has(tables.presence, tables.genders) },
  { name: "methods", label: "Methods", view: methodsView, shown: true },
].filter(({ shown }) => shown);

const main = h("main", { tabindex: -1 });
const links = VIEWS.map(({ name, label }) => h("a", { href: `#${name}` }, label));

function show() {
  const [name, id] = location.hash.slice(1).split("/");
  const current = VIEWS.find((view) => view.name === (name === "person" ? "people" : name)) ?? VIEWS[0];
  links.forEach((link, at) => link.setAttribute("aria-current", VIEWS[at] === current ? "page" : "false"));
  hideTooltip();
  document.querySelector("dialog")?.close();
  main.replaceChildren(h("div", name === "person" ? personView(id) : current.view()));
}

function search(event) {
  choice.query = event.target.value;
  if (location.hash !== "#people") history.pushState(null, "", "#people");
  show();
}

function leaveSearch(event) {
  const [first] = chosenPeople().rows;
  if (event.key === "Enter" && choice.query && first) location.hash = personLink(first.entity_id);
  if (event.key !== "ArrowDown") return;
  main.querySelector("tbody a")?.focus();
  event.preventDefault();
}

function summary() {
  const parts = [
    about.works === about.documents && about.ownCasts
      ? counted(about.works, "work")
      : counted(about.documents, "document"),
    counted(about.words, "word"),
    about.by === "outlet" && counted(about.levels, "outlet"),
    about.dates && [...new Set(about.dates)].join(" to "),
    ...about.where,
    ...about.mentioning.map((name) => `mentioning ${name}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

const searchBox = h("input", {
  type: "search",
  placeholder: "Find a person  /",
  "aria-label": "Find a person",
  "aria-keyshortcuts": "/",
  oninput: search,
  onkeydown: leaveSearch,
});
const head = h("header.head", h("p.topic", "How people are portrayed"), h("h1", about.title), h("p.note", summary()));
document.body.append(
  head,
  h("div.bar", h("div", h("nav", { "aria-label": "Views" }, links), has(tables.people) && searchBox)),
  main,
  h("footer.note", `Made with connote ${about.version}. Scores describe the text, not the person.`),
);

addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
  scrollTo(0, Math.min(scrollY, head.offsetHeight));
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, select") || document.querySelector("dialog[open]")) return;
  searchBox.focus();
  searchBox.select();
  event.preventDefault();
});
show();
