// Plays the frames of Python's replies, one after another.
import type { Frame, Reply, Site } from "../messages.ts";
import { byId, say, show } from "./dom.ts";

export class Stage {
  keys: Reply["keys"] = {};
  turn = 0;
  private turnBegan = 0;
  /** Each job gives how long to wait after it. `hurried` means that it should not animate. */
  private readonly queue: ((hurried: boolean) => number)[] = [];
  private pause = 0;
  private readonly timers = new Map<string, number>();
  private readonly sounds = new Map<string, AudioBuffer>();
  private audio?: AudioContext;

  constructor(private readonly onTimer: (name: string) => void) {}

  get elapsed() {
    return performance.now() - this.turnBegan;
  }

  get isPlaying() {
    return this.pause !== 0;
  }

  play(reply: Reply) {
    this.queue.push(() => {
      if (reply.turn !== this.turn) this.turnBegan = performance.now();
      this.turn = reply.turn;
      this.keys = reply.keys;
      Object.assign(document.documentElement.dataset, reply.look);
      return 0;
    });
    for (const frame of reply.frames) this.queue.push((hurried) => this.showFrame(frame, hurried));
    this.queue.push(() => {
      for (const [name, ms] of Object.entries(reply.timers)) {
        clearTimeout(this.timers.get(name));
        this.timers.set(name, setTimeout(this.onTimer, ms, name));
      }
      return 0;
    });
    if (!this.pause) this.goOn();
  }

  /** A press never waits for cards: they jump to their places. It also lets the page make sound. */
  hurry() {
    this.audio ??= new AudioContext();
    void this.audio.resume();
    if (!this.pause) return;
    clearTimeout(this.pause);
    for (const card of document.querySelectorAll(".card")) {
      for (const animation of card.getAnimations()) animation.finish();
    }
    this.goOn(true);
  }

  /** The game plays on without any sound that doesn't load. */
  async loadSounds(site: Site) {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    const load = async (name: string) => {
      const response = await fetch(`${site.art}${name}.wav`);
      this.sounds.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
    };
    await Promise.allSettled(site.sounds.map(load));
  }

  private goOn(hurried = false) {
    this.pause = 0;
    for (let job = this.queue.shift(); job; job = this.queue.shift()) {
      const ms = job(hurried);
      if (ms && !hurried) {
        this.pause = setTimeout(() => this.goOn(), ms);
        return;
      }
    }
  }

  private showFrame(frame: Frame, hurried: boolean) {
    show(frame.parts, hurried ? 0 : frame.ms);
    if (frame.focus) byId(frame.focus)?.focus();
    if (frame.say) say(frame.say);
    for (const name of hurried && frame.ms ? [] : frame.sounds) {
      if (!this.audio) break;
      const source = new AudioBufferSourceNode(this.audio, { buffer: this.sounds.get(name) });
      source.connect(this.audio.destination);
      source.start();
    }
    return frame.ms;
  }
}
