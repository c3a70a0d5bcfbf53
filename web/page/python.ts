// The page's end of a worker that runs Python.
import type { Failure, FromWorker, Role, Site } from "../messages.ts";

/** A download that brings nothing for so long has failed. */
const STALL_MS = 45_000;

export class PythonError extends Error {
  constructor(
    readonly failure: Failure,
    detail: string,
  ) {
    super(detail);
  }
}

class Pending<T> {
  resolve!: (value: T) => void;
  reject!: (error: Error) => void;
  readonly promise = new Promise<T>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });
}

export class Python {
  readonly ready: Promise<void>;
  onProgress = (_share: number) => {};
  onStorageFailure = () => {};
  private readonly worker: Worker;
  private readonly starting = new Pending<void>();
  private readonly waiting: Pending<string>[] = [];
  private stall = 0;
  private bytes = 0;

  constructor(
    private readonly site: Site,
    role: Role,
  ) {
    this.ready = this.starting.promise;
    this.worker = new Worker(site.worker, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => this.stop("download", event.message ?? site.worker);
    this.worker.postMessage({ site, role });
    this.expectNews();
  }

  /** Questions are answered in the order that they were asked. */
  async ask(question: string) {
    await this.ready;
    const answer = new Pending<string>();
    this.waiting.push(answer);
    this.worker.postMessage(question);
    return answer.promise;
  }

  stop(failure: Failure = "crash", detail = "") {
    clearTimeout(this.stall);
    this.worker.terminate();
    for (const each of [this.starting, ...this.waiting.splice(0)]) {
      each.reject(new PythonError(failure, detail));
    }
  }

  private receive(message: FromWorker) {
    if ("bytes" in message) {
      this.bytes += message.bytes;
      this.onProgress(this.bytes / this.site.bytes);
      if (this.stall) this.expectNews();
    } else if ("ready" in message) {
      clearTimeout(this.stall);
      this.stall = 0;
      this.starting.resolve();
    } else if ("answer" in message) {
      this.waiting.shift()?.resolve(message.answer);
      if (message.storageFailed) this.onStorageFailure();
    } else {
      this.stop(message.failure, message.detail);
    }
  }

  private expectNews() {
    clearTimeout(this.stall);
    this.stall = setTimeout(() => this.stop("download"), STALL_MS);
  }
}
