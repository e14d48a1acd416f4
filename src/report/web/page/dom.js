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
  element.append(...rest.flat(Infinity).filter((child) => child !== false && child != null));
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
    h("select", { onchange: (event) => choose(event.target.value) }, options),
  );
}

export const readJson = (id) => JSON.parse(document.getElementById(id).textContent);

export const licences = () =>
  h(
    "details",
    h("summary", "Licences of Vega, which draws the charts"),
    h("pre", document.getElementById("licences").textContent),
  );
