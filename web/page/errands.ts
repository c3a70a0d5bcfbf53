// What Python can't do from inside its worker, and asks the page to do.
import type { Site } from "../messages.ts";
import { byId } from "./dom.ts";
import { Python, PythonError } from "./python.ts";

type Errand = (subject: string, text: string) => unknown;

export function errands(site: Site, send: (name: string, value: string) => void) {
  let odds: Python | undefined;
  let pupil: Python | undefined;
  const editor = () => import("./editor.ts");
  const failure = (error: unknown) =>
    error instanceof PythonError && error.failure === "download" ? "download" : "crash";

  return {
    async odds(_, job) {
      odds ??= new Python(site, "odds");
      try {
        send("odds_done", await odds.ask(job));
      } catch {
        odds = undefined;
        send("odds_done", "");
      }
    },

    /** Each mark gets a Python of its own, so that nothing is left over from the last. */
    async mark(seconds, work) {
      pupil?.stop();
      const mine = new Python(site, "pupil");
      pupil = mine;
      let limit = 0;
      const end = (name: string, value: string) => {
        if (pupil === mine) send(name, value);
        if (pupil === mine) pupil = undefined;
        clearTimeout(limit);
        mine.stop();
      };
      try {
        await mine.ready;
        limit = setTimeout(end, 1000 * Number(seconds), "mark_failed", "slow");
        end("mark_done", await mine.ask(work));
      } catch (error) {
        end("mark_failed", failure(error));
      }
    },

    stop_marking() {
      pupil?.stop();
      pupil = undefined;
    },

    async edit(label, code) {
      try {
        (await editor()).edit(byId("editor"), label, code, (text) => send("edit", text));
      } catch {
        send("mark_failed", "download");
      }
    },

    async go_to_line(line) {
      (await editor()).goToLine(Number(line));
    },

    save(name, base64) {
      const link = document.createElement("a");
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      link.href = URL.createObjectURL(new Blob([bytes]));
      link.download = name;
      link.click();
    },

    choose_file(mostBytes) {
      const chooser = Object.assign(document.createElement("input"), { type: "file" });
      chooser.onchange = () => {
        const [file] = chooser.files ?? [];
        if (!file) return;
        const reader = new FileReader();
        reader.onloadend = () => send("file_chosen", String(reader.result).split(",")[1] ?? "");
        reader.readAsDataURL(file.slice(0, Number(mostBytes)));
      };
      chooser.click();
    },

    /** Over plain http there is no clipboard, so the line is selected for the player to copy. */
    async copy(id) {
      getSelection()?.selectAllChildren(byId(id));
      await navigator.clipboard?.writeText(byId(id).textContent);
      if (navigator.clipboard) send("copied", "");
    },

    switch_focus() {
      const page = document.getElementById("page");
      const isInThePanel = byId("panel").contains(document.activeElement);
      (page && !isInThePanel ? page : byId("table")).focus();
    },

    reveal: (id) => byId(id).scrollIntoView({ block: "nearest" }),
    reload: () => location.reload(),

    /** Only for the service worker, which keeps whatever passes through it. */
    fetch_numpy() {
      const pass = () => fetch(site.numpy).catch(() => {});
      if (navigator.serviceWorker?.controller) void pass();
      else navigator.serviceWorker?.addEventListener("controllerchange", pass);
    },
  } satisfies Record<string, Errand> as Record<string, Errand>;
}
