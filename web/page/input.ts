// Turns clicks, keys and typing into presses. Python's HTML says which press each control makes.
import { byId } from "./dom.ts";
import type { Stage } from "./stage.ts";

type Send = (name: string, value: string) => void;

/** Keys that a field for a number keeps for itself. */
const EDITING = /^([\d+-]|Backspace|Delete|ArrowLeft|ArrowRight|Home|End)$/;

export function listen(send: Send, stage: Stage) {
  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("[data-press]");
    // The second half of a double click is never meant as a second move.
    if (!control || (event.detail > 1 && control.matches("[data-once]"))) return;
    if (control.matches("[data-closes]")) control.closest("dialog")?.close();
    send(control.dataset.press ?? "", control.dataset.value ?? "");
  });

  // The focus stays on the table after a click, so that Enter deals and doesn't repeat the click.
  document.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("[data-press]:not(dialog *)")) return;
    event.preventDefault();
    byId("table").focus({ preventScroll: true });
  });

  document.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.dataset.change) send(field.dataset.change, field.value);
  });

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.submit) return;
    event.preventDefault();
    send(form.dataset.submit, form.querySelector("input")?.value ?? "");
  });

  document.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.key === "Tab") document.documentElement.dataset.tabbed = "";
    // AltGr, which some keyboards need for / or ?, comes as Ctrl and Alt together.
    const hasControl = event.ctrlKey && !event.altKey;
    if (event.metaKey || (event.altKey && !event.ctrlKey) || target.closest("dialog")) return;
    if (!hasControl && isForTheControl(event, target)) return;
    if (!hasControl && /^[\d+-]$/.test(event.key)) {
      stage.hurry(); // or a bet of 150, typed before the field is there, would become 50
      const field = document.querySelector<HTMLInputElement>("[data-typing]");
      field?.focus();
      field?.select();
      return;
    }
    const found = (key: string) => stage.keys[(hasControl ? "ctrl+" : "") + key.toLowerCase()];
    // On a keyboard without Latin letters, a key counts by its place.
    const isForeign = /^[^ -ɏ]$/.test(event.key);
    const press = found(isForeign ? event.code.replace("Key", "") : event.key);
    if (!press) return;
    event.preventDefault();
    if (target.matches("[data-typing]")) byId("table").focus();
    if (!event.repeat || event.key.startsWith("Arrow")) send(...press);
  });
}

function isForTheControl(event: KeyboardEvent, target: HTMLElement) {
  if (/^F\d/.test(event.key)) return false;
  if (target.matches("[data-typing]")) return EDITING.test(event.key);
  if (target.closest("[contenteditable]")) return true;
  // A list gives up its letters, or H for Hit would choose "Hard hands".
  if (target.matches("select")) return !/^([a-z?]|Enter)$/i.test(event.key);
  if (event.key.startsWith("Arrow")) return target.closest("#panel") !== null;
  const presses = event.key === "Enter" || event.key === " ";
  if (presses && event.repeat) event.preventDefault(); // a held key acts once
  return presses && target.matches("a, summary, button:not([aria-disabled=true])");
}
