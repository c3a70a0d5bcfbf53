// What passes between the page and its workers. Python's side of it is in bridge/messages.py.

/** Where this build's files are. The build writes it into the page. */
export interface Site {
  worker: string;
  python: string;
  pyodideLock: string;
  stdlib: string;
  game: string;
  numpy: string;
  /** How much a start downloads, for the progress bar. */
  bytes: number;
  art: string;
  cards: string[];
  sounds: string[];
  openings: string;
  openingCount: number;
}

/** Each is a module of the bridge, with a function `answer`. */
export type Role = "game" | "odds" | "pupil";
export type Failure = "download" | "too-old" | "crash";

export type FromWorker =
  | { bytes: number }
  | { ready: true }
  | { answer: string; storageFailed: boolean }
  | { failure: Failure; detail: string };

/** Something that the player did, or a timer that ran out. */
export interface Press {
  name: string;
  value: string;
  by_player: boolean;
  /** Which Turn was on the table, and for how many milliseconds it had been there. */
  turn: number;
  elapsed: number;
  prefers_motion: boolean;
}

/** One change to the page, which then stands for `ms`. */
export interface Frame {
  /** HTML, by the id of the element that it fills. */
  parts: Record<string, string>;
  ms: number;
  sounds: string[];
  say: string;
  focus: string;
}

export interface Reply {
  turn: number;
  frames: Frame[];
  /** Becomes data attributes of the page, for the style sheets. */
  look: Record<string, string>;
  /** The press that each key makes. */
  keys: Record<string, [string, string]>;
  /** Presses to make by ourselves, so many milliseconds after the last frame. */
  timers: Record<string, number>;
  /** What only the page can do, such as saving a file. See errands.ts. */
  errands: [name: string, subject: string, text: string][];
}

/** A first hand that the build has played, to show while Python downloads. */
export interface Opening {
  cards: string[];
  deal: Reply;
  /** By the name and value of the press, such as "move hit". */
  replies: Record<string, Reply>;
}
