// Makes a correction, shows the view with it, and offers to undo it. explore/changes.h says what a change is.
import { button, h } from "../page/dom.js";
import { show } from "../page/frame.js";
import { closePanel } from "../page/panel.js";
import { ask } from "./requests.js";

const notice = h("div.notice", { role: "status", hidden: true });

export function tell(text, ...actions) {
  notice.replaceChildren(
    h("p", text),
    ...actions,
    button("×", () => (notice.hidden = true), { "aria-label": "Dismiss" }),
  );
  notice.hidden = false;
  // A panel makes all that is outside it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
}

let isBusy = false;

/** One at a time, so that a double click makes one change. */
async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  tell("Saving…");
  await work().catch((error) => tell(error.message));
  isBusy = false;
}

/** `returnTo` is the address to show afterwards, if not the present one. */
export const undo = (id, description, returnTo) =>
  attempt(async () => {
    await ask("undo", { id });
    if (returnTo) history.replaceState(null, "", returnTo);
    await show();
    tell(`Undone: ${description}`);
  });

/** `nextAddress` may give where to be afterwards, as for someone who is then no longer there. */
export const change = (description, request, nextAddress) =>
  attempt(async () => {
    const { id, notes } = await ask("change", { description, ...request });
    await closePanel();
    const from = location.hash;
    if (nextAddress) history.replaceState(null, "", await nextAddress());
    const to = location.hash;
    await show();
    const revert = () => undo(id, description, location.hash === to && from);
    tell([description, ...notes].join(" "), button("Undo", revert));
  });

/** The mentions with the words `alias` become those of `entity`. */
export const aliasRow = (alias, entity, scope) => ({ file: "aliases.csv", add: { alias, entity, scope } });
