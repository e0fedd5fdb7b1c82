// The browser's Back goes back a screen. The history has an entry for each screen to go back from.

export class BackButton {
  /** Whether this entry was made by following a link, and not by the game. */
  isNewVisit = !history.state;
  /** How many entries come before this one, and how many of those belong to the same link. */
  #here = history.state ?? { at: 0, depth: 0 };
  #link = location.hash;
  #wanted = 0;
  #travelling = false;

  /** @param {{back(): void, link(): void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.#write("replaceState");
    addEventListener("popstate", () => this.#arrive());
  }

  /** @param {string} link */
  showLink(link) {
    this.#link = link;
    this.#write("replaceState");
  }

  /** @param {number} depth how many times the game could go back */
  follow(depth) {
    this.#wanted = depth;
    // A frame shares its history with the page around it, which is not ours to steer.
    if (this.#travelling || window !== top) return;
    if (depth < this.#here.depth) {
      this.#travelling = true;
      history.go(depth - this.#here.depth);
    }
    while (depth > this.#here.depth) {
      this.#here = { at: this.#here.at + 1, depth: this.#here.depth + 1 };
      this.#write("pushState");
    }
  }

  #arrive() {
    const before = this.#here;
    const wasOurs = this.#travelling;
    this.#travelling = false;
    if (!history.state) {
      this.#here = { at: before.at + 1, depth: 0 };
      this.showLink(location.hash);
      return this.listener.link();
    }
    this.#here = history.state;
    this.#write("replaceState");
    if (wasOurs || this.#here.at >= before.at) this.follow(this.#wanted);
    else this.listener.back();
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    try {
      history[how](this.#here, "", location.href.split("#")[0] + this.#link);
    } catch {
      // A sandboxed frame has no history of its own. The game runs without it.
    }
  }
}
