// One tab plays at a time. It holds a lock, and hands on any moves that it could not store.
import { KEY } from "./storage.js";

const GRACE_MS = 600; // for the page before a reload to let go of the lock
const ANSWER_MS = 1000; // a tab that the browser has frozen gives none

export class Turn {
  #channel; #handed = null; #answered; #held = false; #leave;

  // `leave` stops this tab's game, and gives its save's `handover`.
  constructor(leave) {
    this.#leave = leave;
  }

  // Lets any tab that is waiting carry on from here, should this one close.
  offer(handover) {
    this.#channel?.postMessage({ handover });
  }

  #hear({ wanted, handover, last }) {
    if (wanted) {
      if (this.#held) this.#channel.postMessage({ handover: this.#letGo(), last: true });
      return;
    }
    this.#handed = handover;
    if (last) this.#answered?.();
  }

  #letGo() {
    this.#held = false;
    return this.#leave();
  }

  #askFor() {
    this.#channel.postMessage({ wanted: true });
    return new Promise((resolve) => {
      this.#answered = resolve;
      setTimeout(resolve, ANSWER_MS);
    });
  }

  // Resolves, with what the last tab handed on, once no other is playing. Meanwhile `waiting` is
  // given a function that takes over. Plain HTTP has no locks; there, `Save` sees another's writes.
  take(waiting) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(null);
      const queue = new AbortController();
      const request = (options) => navigator.locks.request(KEY, options, () => {
        this.#held = true;
        this.#listen();
        clearTimeout(timer);
        resolve(this.#handed);
        return new Promise(() => {});
      }).catch((error) => {
        if (error.name === "SecurityError") { // storage is blocked
          clearTimeout(timer);
          resolve(null);
        } else if (this.#held) {
          this.#letGo();
        }
      });
      const first = request({ signal: queue.signal });
      const takeOver = async () => {
        if (queue.signal.aborted) return;
        queue.abort();
        await Promise.all([first, this.#askFor()]);
        request({ steal: true });
      };
      const timer = setTimeout(() => {
        this.#listen();
        waiting(takeOver);
      }, GRACE_MS);
    });
  }

  #listen() {
    this.#channel ??= new BroadcastChannel(KEY);
    this.#channel.onmessage = ({ data }) => this.#hear(data);
  }
}
