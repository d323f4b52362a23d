// One of the folding parts beside the board, under a heading of its own.

/** @import { Child } from "../dom.js" */
import { button, h, patch } from "../dom.js";

export class Panel {
  body = h("div", { class: "stack" });
  #badge = h("span", { class: "unread" });

  /**
   * @param {string} title
   * @param {() => Child[]} content Asked only while the panel is open.
   * @param {() => boolean} [isShown]
   */
  constructor(title, content, isShown = () => true) {
    this.content = content;
    this.isShown = isShown;
    this.opener = button([title, this.#badge], () => this.toggle(), { "aria-expanded": false });
    this.body.hidden = true;
    this.node = h("section", { class: "panel" }, h("h2", {}, this.opener), this.body);
  }

  get isOpen() {
    return !this.body.hidden;
  }

  toggle() {
    this.body.hidden = this.isOpen;
    this.opener.setAttribute("aria-expanded", String(this.isOpen));
    this.draw();
  }

  /** @param {string} text A few words beside the title, or none. */
  flag(text) {
    patch(this.#badge, text && ` ${text}`);
  }

  draw() {
    this.node.hidden = !this.isShown();
    if (!this.isOpen) return;
    // A list that was scrolled to its end stays there as it grows.
    const old = this.body.querySelector(".log");
    const follows = !old || old.scrollHeight - old.scrollTop - old.clientHeight < 40;
    patch(this.body, ...this.content());
    const log = this.body.querySelector(".log");
    if (log && follows) log.scrollTop = log.scrollHeight;
  }
}
