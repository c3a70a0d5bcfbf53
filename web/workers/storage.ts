// Keeps the files of the game's home folder in the browser's database, which all tabs share.
import type { PyodideAPI } from "pyodide";
import { HOME } from "./python.ts";

/** The store of files holds each one's bytes, and that of stamps tells which copy that is. */
const STORES = ["files", "stamps"];

export class Storage {
  /** Whether the browser has refused to keep something. */
  hasFailed = false;
  private database?: IDBDatabase;
  private stamps = new Map<string, number>();
  private readonly disk: PyodideAPI["FS"];

  constructor(python: PyodideAPI) {
    this.disk = python.FS;
  }

  /**
   * Brings the files up to date, does the job, and stores what it changed. All this is one
   * transaction, so another tab waits for its turn. The job is done even if storage fails.
   */
  async use(job: () => void) {
    let isDone = false;
    try {
      this.database ??= await open();
      const transaction = this.database.transaction(STORES, "readwrite");
      const ending = new Promise((resolve) => {
        transaction.oncomplete = transaction.onabort = (event) => resolve(event.type);
      });
      await this.load(transaction);
      isDone = true;
      job();
      const stamps = this.save(transaction);
      if ((await ending) === "abort") throw transaction.error;
      this.stamps = stamps;
      for (const name of this.names()) this.markAsStored(name);
    } catch {
      this.hasFailed = true;
      this.database = undefined; // a browser may close it while the tab sleeps
      if (!isDone) job();
    }
  }

  private async load(transaction: IDBTransaction) {
    const stored: Map<string, number> =
      (await result(transaction.objectStore("stamps").get("all"))) ?? new Map();
    for (const name of this.names()) {
      if (this.stamps.has(name) && !stored.has(name)) this.disk.unlink(`${HOME}/${name}`);
    }
    for (const [name, stamp] of stored) {
      if (stamp === this.stamps.get(name)) continue;
      const bytes = await result(transaction.objectStore("files").get(name));
      this.disk.writeFile(`${HOME}/${name}`, bytes);
      this.markAsStored(name);
    }
    this.stamps = stored;
  }

  private save(transaction: IDBTransaction) {
    const files = transaction.objectStore("files");
    const stamps = new Map(this.stamps);
    const names = this.names();
    const changed = names.filter((name) => !this.isStored(name));
    const deleted = [...stamps.keys()].filter((name) => !names.includes(name));
    for (const name of changed) {
      files.put(this.disk.readFile(`${HOME}/${name}`), name);
      stamps.set(name, Math.random());
    }
    for (const name of deleted) {
      files.delete(name);
      stamps.delete(name);
    }
    if (changed.length || deleted.length) transaction.objectStore("stamps").put(stamps, "all");
    return stamps;
  }

  private names(): string[] {
    return this.disk.readdir(HOME).filter((name: string) => !name.startsWith("."));
  }

  // A stored file is dated 1970. Any write by Python brings its date up to today.

  private markAsStored(name: string) {
    this.disk.utime(`${HOME}/${name}`, 1000, 1000);
  }

  private isStored(name: string) {
    return this.disk.stat(`${HOME}/${name}`).mtime.getTime() === 1000;
  }
}

function open() {
  const request = indexedDB.open("game-of-21", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return result(request);
}

function result<T>(request: IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
