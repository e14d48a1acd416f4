// Buttons that a key presses for as long as they are on the page.
import { button, h, isTyping } from "../page/dom.js";

const NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export const keyButton = (key, label, onclick, kind) =>
  button([h("kbd", { "aria-hidden": "true" }, NAMES[key] ?? key.toUpperCase()), label], onclick, {
    "aria-keyshortcuts": key,
    class: kind,
  });

addEventListener("keydown", (event) => {
  if (isTyping(event) || event.repeat) return;
  const pressed = document.querySelector(`main button[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  pressed?.click();
  if (pressed) event.preventDefault();
});
