// How a job is going, shown in the part of the page where it was started.
import { make } from "./game.js";
import { NEWS } from "./words.js";

export class Report {
  #bar; #status; #trouble; #news;

  constructor(element) {
    const part = (selector) => element.querySelector(selector);
    this.#bar = part("progress");
    this.#status = part("[role=status]");
    this.#trouble = part(".trouble");
    this.#news = part("ul");
  }

  clear() {
    this.#bar.hidden = true;
    this.#status.className = "";
    for (const part of [this.#status, this.#trouble, this.#news]) part.replaceChildren();
  }

  // With no `share`, the bar only shows that something is going on.
  working(text, share) {
    if (this.#status.textContent !== text) this.#status.textContent = text;
    if (this.#bar.hidden) {
      this.#bar.hidden = false;
      this.#bar.scrollIntoView({ block: "nearest" });
    }
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  tell(kind, facts) {
    const text = NEWS[kind](facts);
    if (![...this.#news.children].some((item) => item.textContent === text)) this.#news.append(make("li", {}, text));
  }

  done(text) {
    this.#end(this.#status, text);
    this.#status.className = "done";
  }

  failed(text, ...buttons) {
    this.#status.textContent = "";
    this.#end(this.#trouble, text, ...buttons);
  }

  #end(part, ...contents) {
    this.#bar.hidden = true;
    part.replaceChildren(...contents);
    part.scrollIntoView({ block: "nearest" });
  }
}
