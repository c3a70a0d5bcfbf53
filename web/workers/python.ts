// Downloads and starts Python, inside a worker.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Site } from "../messages.ts";

export const HOME = "/home/player";
const LIBRARIES = "/libraries";

export async function startPython(site: Site, onBytes: (count: number) => void) {
  let fail: (error: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => {
    fail = reject;
  });
  watchDownloads(onBytes, fail);
  const game = fetch(site.game).then((response) => response.arrayBuffer());
  const starting = loadPyodide({
    createPyodideModule,
    indexURL: site.python,
    packageBaseUrl: site.python, // or Pyodide would know of a public server
    lockFileContents: site.pyodideLock,
    stdLibURL: site.stdlib,
    env: { TWENTYONE_HOME: HOME, PYTHONPATH: "/game.zip" },
    stdin: () => null,
    stdout: () => {},
    jsglobals: { fetchNumpy: () => fetchNumpy(python, site.numpy) },
  });
  const [python, code] = await Promise.race([Promise.all([starting, game]), failure]);
  python.FS.writeFile("/game.zip", new Uint8Array(code));
  python.FS.mkdirTree(HOME);
  python.runPython("import sys; sys.path_importer_cache.clear()");
  python.pyimport("web.bridge.numpy_on_demand");
  return python;
}

/** Pyodide tells of no progress, and waits for ever if a download fails or won't compile. */
function watchDownloads(onBytes: (count: number) => void, fail: (error: unknown) => void) {
  const plainFetch = self.fetch;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(fail);
    return instance;
  };
  self.fetch = async (address) => {
    try {
      const response = await plainFetch(address);
      if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
      const counter = new WritableStream<Uint8Array>({ write: (part) => onBytes(part.length) });
      response.clone().body?.pipeTo(counter).catch(fail);
      const isUnlabelled = response.headers.get("Content-Type") !== "application/wasm";
      return response.url.endsWith(".wasm") && isUnlabelled
        ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } })
        : response;
    } catch (error) {
      fail(error);
      return new Promise<never>(() => {}); // the worker is about to be ended
    }
  };
}

/** Python calls this in the middle of `import numpy`, so it can't be async. */
function fetchNumpy(python: PyodideAPI, address: string): string | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    python.unpackArchive(request.response, "zip", { extractDir: LIBRARIES });
    return LIBRARIES;
  } catch {
    return undefined;
  }
}
