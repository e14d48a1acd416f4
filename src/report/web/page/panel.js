// The panel that opens over a view. It is a step in the browser's history, so Back closes it.
import { button, h } from "./dom.js";

let dialog;

/** Takes the panel away, and leaves the history as it is. */
export function dropPanel() {
  const old = dialog;
  dialog = undefined;
  old?.close();
  old?.remove();
}

/** Resolves once the history has gone back. */
export function closePanel() {
  if (!dialog) return Promise.resolve();
  dropPanel();
  history.back();
  return new Promise((closed) => addEventListener("popstate", () => closed(), { once: true }));
}

/** `state` is kept in the history, for whoever opens the panel again on a return to it. */
export function openPanel(title, detail, content, state = {}) {
  dropPanel();
  history[history.state?.panel ? "replaceState" : "pushState"]({ panel: state }, "");
  // A selection that is dragged out of the panel also ends in a click on the backdrop.
  let pressedOutside = false;
  const scrolled = h("div.scrolled", { tabindex: 0 }, content);
  const own = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog === own && closePanel(),
      onpointerdown: (event) => (pressedOutside = event.target === own),
      onclick: (event) => event.target === own && pressedOutside && closePanel(),
    },
    h("header", h("div", h("h2", title), detail && h("p.note", detail)), button("Close", closePanel)),
    scrolled,
  );
  dialog = own;
  document.body.append(own);
  own.showModal();
  (own.querySelector("[autofocus]") ?? scrolled).focus();
}

addEventListener("popstate", () => history.state?.panel || dropPanel());
