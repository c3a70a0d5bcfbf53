// Starts the game, and passes presses to Python and its replies to the stage.
import type { Opening, Press, Reply, Site } from "../messages.ts";
import { byId, say } from "./dom.ts";
import { errands } from "./errands.ts";
import { listen } from "./input.ts";
import { Python, PythonError } from "./python.ts";
import { Stage } from "./stage.ts";

const site: Site = JSON.parse(byId("site").textContent);
for (const name of ["worker", "python", "stdlib", "game", "numpy", "art"] as const) {
  site[name] = new URL(site[name], location.href).href;
}
const prefersMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
const stage = new Stage((name) => send(name, ""));
const runErrand = errands(site, send);
const pictures: HTMLImageElement[] = []; // held, so that the browser keeps them at hand
let python: Python | undefined;
let opening: Opening | undefined;
let firstMove = "";
let keptPress: Press | undefined;

function press(name: string, value: string, by_player: boolean): Press {
  const { turn, elapsed } = stage;
  return { name, value, by_player, turn, elapsed, prefers_motion: prefersMotion() };
}

function send(name: string, value: string) {
  void ask(press(name, value, false));
}

async function ask(question: Press) {
  if (!python) return;
  try {
    const reply: Reply = JSON.parse(await python.ask(JSON.stringify(question)));
    stage.play(reply);
    for (const [name, subject, text] of reply.errands) runErrand[name]?.(subject, text);
    remember(reply.look);
  } catch (error) {
    fail(error);
  }
}

function onPress(name: string, value: string) {
  const question = press(name, value, true);
  const wasDealing = stage.isPlaying;
  const prepared = firstMove ? undefined : opening?.replies[`${name} ${value}`];
  stage.hurry();
  if (python) {
    void ask(question);
  } else if (prepared) {
    if (wasDealing) return; // the press has only hurried the cards along
    if (prepared.turn > stage.turn) firstMove = value;
    stage.play(withMotionAsWanted(prepared));
  } else if (name !== "move" || value === "deal") {
    keptPress = question;
    document.documentElement.dataset.waiting = "";
    say(byId("loading").textContent);
  }
}

/** On a first visit Python takes some seconds to arrive. Meanwhile, there is a hand to play. */
async function showOpening() {
  const asksForMore = /[?&](challenge|seed|cards|table)\b(?!=classic)/i.test(location.search);
  if (recall() || asksForMore) return;
  const number = Math.floor(Math.random() * site.openingCount);
  const signal = AbortSignal.timeout(5000);
  const found: Opening = await (await fetch(`${site.openings}${number}.json`, { signal })).json();
  const arriving = [...found.cards, "back-red"].map(loadPicture);
  const firstPictures = Promise.allSettled([...arriving.slice(0, 3), arriving.at(-1)]);
  await Promise.race([firstPictures, new Promise((end) => signal.addEventListener("abort", end))]);
  opening = found;
  stage.play(withMotionAsWanted(opening.deal));
}

function withMotionAsWanted(reply: Reply) {
  const frames = reply.frames.filter(({ ms }) => !ms);
  return prefersMotion() ? reply : { ...reply, frames, look: { ...reply.look, motion: "off" } };
}

function loadPicture(name: string) {
  const picture = Object.assign(new Image(), { src: `${site.art}${name}.webp` });
  pictures.push(picture);
  return picture.decode();
}

// The felt's colour is kept here as well, so that a later visit starts in it. Reading or writing
// throws if the browser refuses storage.

function remember(look: Reply["look"]) {
  try {
    localStorage.setItem("game-of-21", JSON.stringify({ felt: look.felt }));
  } catch {}
}

function recall(): Reply["look"] | null {
  try {
    return JSON.parse(localStorage.getItem("game-of-21") ?? "null");
  } catch {
    return null;
  }
}

/** Shows one of the page's own notices, once. */
function tell(id: string) {
  const notice = byId(id);
  if (notice.dataset.told) return;
  notice.dataset.told = "yes";
  notice.hidden = false;
  notice.querySelector("button")?.addEventListener("click", () => {
    notice.hidden = true;
    byId("table").focus();
  });
  say(notice.querySelector("span")?.textContent ?? "");
}

function fail(error: unknown) {
  console.error(error);
  python = undefined;
  document.documentElement.dataset.state = "failed";
  byId(error instanceof PythonError ? error.failure : "crash").hidden = false;
}

async function keepForOffline() {
  await (await navigator.serviceWorker.register("offline.js")).update();
}

async function start() {
  Object.assign(document.documentElement.dataset, recall(), {
    state: "loading",
    link: location.search,
  });
  listen(onPress, stage);
  if (navigator.serviceWorker?.controller) {
    navigator.serviceWorker.oncontrollerchange = () => tell("updated");
  }
  await showOpening().catch(() => {}); // Python deals a hand of its own, or fails in its turn
  const game = new Python(site, "game");
  game.onProgress = (share) => byId("progress").setAttribute("value", String(share));
  game.onStorageFailure = () => tell("no-storage");
  void stage.loadSounds(site);
  await game.ready;
  python = game;
  const shown = opening && { cards: opening.cards.join(" "), move: firstMove };
  const opened = ask(press("open", JSON.stringify({ link: location.search, ...shown }), false));
  if (keptPress) void ask({ ...keptPress, elapsed: stage.elapsed });
  await opened;
  if (!python) return;
  document.documentElement.dataset.state = "ready";
  document.onvisibilitychange = () => send(document.hidden ? "hidden" : "shown", "");
  window.onfocus = () => send("shown", "");
  window.addEventListener("appinstalled", () => runErrand.fetch_numpy?.("", ""));
  await Promise.allSettled(site.cards.map(loadPicture));
  await keepForOffline().catch(() => {}); // it may be plain http, or a private window
}

start().catch(fail);
