// A Python that answers the page. One plays the game, one works out odds, one runs a pupil's code.
import type { FromWorker, Role, Site } from "../messages.ts";
import { startPython } from "./python.ts";
import { Storage } from "./storage.ts";

const MOST_BYTES_FOR_A_PUPIL = 512 * 2 ** 20;
const BYTES_IN_A_PAGE = 2 ** 16;

const send = (message: FromWorker) => self.postMessage(message);

self.onmessage = async ({ data: { site, role } }: MessageEvent<{ site: Site; role: Role }>) => {
  try {
    if (role === "pupil") limitMemory();
    const python = await startPython(site, (bytes) => send({ bytes }));
    const bridge = python.pyimport(`web.bridge.${role}`);
    const storage = role === "game" ? new Storage(python) : undefined;
    let queue = Promise.resolve();
    self.onmessage = ({ data: question }: MessageEvent<string>) => {
      const answer = () => {
        try {
          send({ answer: bridge.answer(question), storageFailed: storage?.hasFailed ?? false });
        } catch (error) {
          send({ failure: "crash", detail: String(error) });
        }
      };
      queue = queue.then(() => (storage ? storage.use(answer) : answer()));
    };
    send({ ready: true });
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    send({ failure: isTooOld ? "too-old" : "download", detail: String(error) });
  }
};

/** A flood of memory then ends in Python's MemoryError, and not in the tab's death. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * BYTES_IN_A_PAGE > MOST_BYTES_FOR_A_PUPIL) {
      throw new RangeError("Out of memory");
    }
    return grow.call(this, pages);
  };
}
