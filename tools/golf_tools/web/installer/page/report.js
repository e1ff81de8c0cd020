// How a job is going, shown in the part of the page where it was started.
import { make } from "./game.js";
import { NEWS } from "./words.js";

export class Report {
  #bar = make("progress", { hidden: true });
  #status = make("p", { role: "status" });
  #trouble = make("p", { className: "trouble", role: "alert" });
  #news = make("ul", { ariaLive: "polite" });

  // `label` is what a screen reader calls the bar.
  constructor(element, label) {
    this.#bar.ariaLabel = label;
    element.append(this.#bar, this.#status, this.#trouble, this.#news);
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
