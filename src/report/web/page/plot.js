// A chart on the page. The mark nearest the pointer shows its tooltip and takes the click, so that a finger need not
// hit a dot. By keyboard the chart is one stop, within which the arrows move and Enter picks.
import { distanceToPath } from "../forms/routes.js";
import { h } from "./dom.js";
import { viewOf } from "./save.js";

const REACH = 22;
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const tooltip = h("div.tooltip", { role: "tooltip", hidden: true });
const datumOf = (mark) => mark.__data__.datum;

export function hideTooltip() {
  tooltip.hidden = true;
}

function showTooltip(mark, hint) {
  tooltip.replaceChildren(
    ...datumOf(mark)
      .tip.split("\n")
      .map((line) => h("div", line)),
    hint ? h("div.hint", hint) : "",
  );
  tooltip.hidden = false;
  document.body.append(tooltip);
  const { left, right, top, bottom } = mark.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const x = Math.max(
    4,
    Math.min((left + right - offsetWidth) / 2, document.documentElement.clientWidth - offsetWidth - 4),
  );
  const y = top > offsetHeight + 12 ? top - offsetHeight - 8 : bottom + 8;
  Object.assign(tooltip.style, { left: `${x + scrollX}px`, top: `${y + scrollY}px` });
}

/** Within marks that overlap, the one whose middle is nearest wins. An arrow's line counts too, after any mark. */
function distanceTo(mark, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = mark.getBoundingClientRect();
  const outside = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  if (outside === 0) return -1 / (1 + Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y));
  const { path } = datumOf(mark);
  if (!path) return outside;
  const within = new DOMPoint(x, y).matrixTransform(mark.parentNode.getScreenCTM().inverse());
  return Math.min(outside, distanceToPath(within, path));
}

function nearest(marks, event) {
  const distances = marks.map((mark) => distanceTo(mark, event));
  const least = distances.reduce((a, b) => Math.min(a, b), REACH);
  return marks[distances.indexOf(least)];
}

function listen(holder, marks, actionOf) {
  const show = (mark) => (mark ? showTooltip(mark, actionOf(mark)?.hint) : hideTooltip());
  const pick = (mark) => {
    hideTooltip();
    if (mark && actionOf(mark)) actionOf(mark).run();
    else show(mark);
  };
  holder.onpointermove = (event) => {
    const mark = nearest(marks, event);
    holder.classList.toggle("pointing", Boolean(mark && actionOf(mark)));
    show(mark);
  };
  holder.onpointerleave = hideTooltip;
  holder.onclick = (event) =>
    pick(event.detail === 0 && marks.includes(event.target) ? event.target : nearest(marks, event));
  holder.onkeydown = (event) => {
    if (event.key === "Escape") hideTooltip();
    if (event.key in STEPS) marks.at((marks.indexOf(event.target) + STEPS[event.key]) % marks.length).focus();
    else if (event.key === "Enter" || event.key === " ") pick(event.target);
    else return;
    event.preventDefault();
  };
  marks.forEach((mark, at) => {
    mark.tabIndex = at === 0 ? 0 : -1;
    if (actionOf(mark)) mark.setAttribute("role", "button");
    mark.onfocus = () => {
      for (const other of marks) other.tabIndex = other === mark ? 0 : -1;
      if (mark.matches(":focus-visible")) show(mark);
    };
    mark.onblur = hideTooltip;
  });
}

/** Draws the specification in `holder`. `actionFor(pick)` may give a point's { hint, run }. */
export async function plot(holder, spec, actionFor = () => undefined) {
  // Vega-Lite copies its input, so each pick goes through it as a number.
  const picks = [];
  const plain = JSON.parse(
    JSON.stringify(spec, (key, value) => (key === "pick" && value ? picks.push(value) - 1 : value)),
  );
  const stage = h("div");
  await viewOf(plain, { renderer: "svg", container: stage, tooltip: () => {} }).runAsync();
  holder.replaceChildren(stage);
  const marks = [...stage.querySelectorAll(".role-mark > [aria-label]")];
  const actions = picks.map(actionFor);
  listen(holder, marks, (mark) => actions[datumOf(mark).pick]);
}
