// Elements are built from nodes, never from markup, so that names and sentences stay text.

/** An element such as "p.note". Attributes named on… are listeners, and children that are false or null are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...rest.flat(Infinity).filter((child) => child !== false && child != null && child !== ""));
  return element;
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** A labelled list of [value, label] choices. */
export function chooser(label, choices, chosen, choose) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h(
    "label.chooser",
    h("span", label),
    h("select", { "aria-label": label, onchange: (event) => choose(event.target.value) }, options),
  );
}

/** A button that reads as a link. */
export const linkButton = (label, onclick) => button(label, onclick, { class: "link" });

/** A form of text fields, each [label, value, attributes]. `submit` takes their values. */
export function form(fields, action, submit) {
  const inputs = fields.map(([label, value = "", attributes]) =>
    h("input", { value, "aria-label": label, ...attributes }),
  );
  const onsubmit = (event) => {
    event.preventDefault();
    submit(...inputs.map((input) => input.value.trim()));
  };
  return h(
    "form.controls",
    { onsubmit },
    inputs.map((input, at) => h("label.field", h("span", fields[at][0]), input)),
    h("button.primary", action),
  );
}

export const problem = (error) => h("p.empty.problem", { role: "alert" }, error.message);

/** Holds the place of what `make` will make of the promise's value, or of the reason why there is none. */
export function later(promise, make) {
  const holder = h("div.waiting", { "aria-busy": "true" });
  const fill = (content) => holder.replaceWith(...h("div", content).childNodes);
  promise.then(make).then(fill, (error) => fill(problem(error)));
  return holder;
}

/** Whether keys are going into a field, or a panel has them. */
export const isTyping = ({ target, ctrlKey, metaKey, altKey }) =>
  ctrlKey || metaKey || altKey || target.matches("input, select, textarea") || document.querySelector("dialog[open]");

export const readJson = (id) => JSON.parse(document.getElementById(id).textContent);

export const licences = () =>
  h(
    "details",
    h("summary", "Licences of Vega, which draws the charts"),
    h("pre", document.getElementById("licences").textContent),
  );
