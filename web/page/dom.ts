// Puts Python's HTML on the page. Only what differs changes, so the focus and the cards stay.
import morphdom from "morphdom";

export function byId<T extends HTMLElement = HTMLElement>(id: string) {
  return document.getElementById(id) as T;
}

/** Cards that arrive or move take `ms` to do it. */
export function show(parts: Record<string, string>, ms: number) {
  const focused = document.activeElement;
  const places = new Map(cards().map((card) => [card.id, place(card)]));
  for (const [id, html] of Object.entries(parts)) {
    const wanted = document.createElement("div");
    wanted.innerHTML = html;
    const part = document.getElementById(id); // a part of a dialog may have gone with it
    if (part) morphdom(part, wanted, { childrenOnly: true, onBeforeElUpdated: keepPlayersChanges });
  }
  if ("dialog" in parts) showDialog(parts.dialog !== "");
  if (focused && !focused.isConnected) (byId(focused.id) ?? byId("table")).focus();
  if (ms) for (const card of cards()) move(card, places.get(card.id), ms);
}

export function say(sentences: string) {
  // An open dialog hides the rest of the page from a screen reader.
  const log = byId(byId<HTMLDialogElement>("modal").open ? "said-in-dialog" : "said");
  const line = document.createElement("p");
  line.textContent = sentences;
  log.append(line);
  if (log.children.length > 4) log.firstElementChild?.remove();
}

function keepPlayersChanges(old: HTMLElement, wanted: HTMLElement) {
  if (old instanceof HTMLDetailsElement) wanted.toggleAttribute("open", old.open);
  return !(old === document.activeElement && old.matches("[data-typing]"));
}

function showDialog(isWanted: boolean) {
  const modal = byId<HTMLDialogElement>("modal");
  if (!isWanted) modal.close();
  else if (!modal.open) modal.showModal();
}

function cards() {
  return [...document.querySelectorAll<HTMLElement>("#table .card[id]")];
}

function place(card: HTMLElement) {
  return { box: card.getBoundingClientRect(), face: card.dataset.card };
}

function move(card: HTMLElement, before: ReturnType<typeof place> | undefined, duration: number) {
  const deck = document.getElementById("deck");
  if (!deck) return;
  const from = before?.box ?? deck.getBoundingClientRect();
  const to = card.getBoundingClientRect();
  const start = {
    translate: `${from.x - to.x}px ${from.y - to.y}px`,
    scale: `${from.width / to.width}`,
    transformOrigin: "0 0",
  };
  const end = { translate: "0 0", scale: "1", transformOrigin: "0 0" };
  const timing = { duration, easing: "ease-out" };
  if (from.x !== to.x || from.y !== to.y) card.animate([start, end], timing);
  if (before && before.face !== card.dataset.card) {
    const back = { backgroundImage: getComputedStyle(deck).backgroundImage };
    const edgeOn = { transform: "scaleX(0)", offset: 0.5 };
    card.animate([back, { ...back, ...edgeOn }, edgeOn], duration);
  }
}
