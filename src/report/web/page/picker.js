// A field that finds a person by the first letters of their name. The matches drop down right below it.
import { counted, whole } from "../wording.js";
import { source } from "./data.js";
import { h } from "./dom.js";

const STEPS = { ArrowDown: 1, ArrowUp: -1 };
let made = 0;

export const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export const isCalled = (name, typed) =>
  plain(typed)
    .split(/\s+/)
    .every((word) => plain(name).includes(word));

const factsOf = ({ work, type, mentions, note }) =>
  [note, type !== "person" && type, source.works().length > 0 && work, mentions != null && counted(mentions, "mention")]
    .filter(Boolean)
    .join(" · ");

/**
 * `find(text)` gives { people, total }, and `pick` takes one of them. `key` is the shortcut to show. With `open`, it
 * always shows its list, also for an empty text.
 */
export function personPicker(label, find, pick, { key, open = false, autofocus = false } = {}) {
  const id = `picker-${++made}`;
  const list = h("ul.matches", { id, role: "listbox", "aria-label": "Matches", hidden: true });
  let [people, active, pending] = [[], 0, Promise.resolve()];
  const showList = (shown) => {
    list.hidden = !shown;
    input.setAttribute("aria-expanded", shown);
  };
  const mark = (at) => {
    active = at;
    people.forEach((_, other) => list.children[other].setAttribute("aria-selected", other === at));
    input.setAttribute("aria-activedescendant", `${id}-${at}`);
  };
  const choose = (person) => {
    if (!open) input.value = "";
    showList(open);
    input.blur();
    pick(person);
  };
  const option = (person, at) =>
    h(
      "li",
      { id: `${id}-${at}`, role: "option", onclick: () => choose(person) },
      person.name,
      h("span.note", factsOf(person)),
    );
  const refresh = async () => {
    const text = input.value.trim();
    if (!text && !open) return showList(false);
    const found = await find(text).catch((error) => ({ people: [], total: 0, hint: error.message }));
    if (text !== input.value.trim()) return;
    people = found.people;
    const rest = found.total > people.length && `${whole(found.total - people.length)} more: type more of the name.`;
    const hint = people.length > 0 ? rest : (found.hint ?? "Nobody is called that.");
    list.replaceChildren(...people.map(option), hint ? h("li.note", hint) : "");
    // With nothing typed, a stray Enter picks nobody.
    mark(text ? 0 : -1);
    showList(open || document.activeElement === input);
  };
  const onkeydown = async (event) => {
    if (event.key === "Escape" && !open) showList(false);
    if (!(event.key in STEPS) && event.key !== "Enter") return;
    event.preventDefault();
    await pending;
    if (list.hidden || people.length === 0) return;
    if (event.key !== "Enter") mark(Math.max(0, Math.min(people.length - 1, active + STEPS[event.key])));
    else if (active >= 0) choose(people[active]);
  };
  const onfocus = () => {
    // A phone's keyboard covers the lower half of the screen.
    if (!open && matchMedia("(max-width: 700px)").matches) scrollBy(0, input.getBoundingClientRect().top - 8);
    if (!open) pending = refresh();
  };
  const input = h("input", {
    type: "search",
    role: "combobox",
    autocomplete: "off",
    autofocus,
    placeholder: key ? `${label}  ${key}` : label,
    "aria-label": label,
    "aria-controls": id,
    "aria-expanded": "false",
    "aria-keyshortcuts": key,
    oninput: () => (pending = refresh()),
    onblur: () => showList(open),
    onfocus,
    onkeydown,
  });
  // The field keeps the focus, so that the list is still there for the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  if (open) pending = refresh();
  return h(open ? "div.picker.open" : "div.picker", input, list);
}
