// A game's guided lesson: scenes that the server has worked out, played on the real board.

/** @import { Lesson } from "../wire.js" */

import { speak } from "../announce.js";
import { request } from "../api.js";
import { Chooser } from "../board/chooser.js";
import { Stage } from "../board/stage.js";
import { button, focusOn, h, patch } from "../dom.js";
import { keepPlace, keptPlace } from "../place.js";
import { pageLink } from "../site.js";
import { heard } from "../telling.js";
import { boardPage, linkButton } from "../widgets.js";
import { t } from "../words.js";

class Tutor {
  #scene = 0;
  #step = 0;
  #isPlaying = false;
  #isWrong = false;
  #text = h("div", { class: "card" });
  #actions = h("div", { class: "actions" });

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.stage = new Stage(lesson.shape, lesson.scenes[0].steps[0].view.player ?? undefined);
    this.chooser = new Chooser(
      this.stage.board,
      ({ action }) => this.#act(action),
      () => this.#draw(),
    );
    this.node = h(
      "div",
      { class: "side" },
      h("div", { class: "first" }, this.#text, h("div", { class: "felt" }, this.stage.strip, this.#actions)),
    );
  }

  /** @param {number} scene @param {number} step */
  goTo(scene, step) {
    [this.#scene, this.#step, this.#isPlaying, this.#isWrong] = [scene, step, false, false];
    keepPlace({ scene, step });
    const { title, steps, end, outro } = this.lesson.scenes[scene];
    this.stage.mine = steps[0].view.player ? [steps[0].view.player] : [];
    if (step === 0) {
      this.stage.tell([], true);
      speak(title);
    }
    this.stage.show(steps[step]?.view ?? end);
    speak(steps[step]?.prompt ?? outro);
    this.#draw();
  }

  /** @param {string | null} action A move, or null for a roll. */
  async #act(action) {
    if (this.#isPlaying) return;
    const step = this.lesson.scenes[this.#scene].steps[this.#step];
    this.#isWrong = action !== step.action;
    this.#isPlaying = !this.#isWrong;
    this.#draw();
    if (this.#isWrong) {
      this.#text.scrollIntoView({ block: "nearest" });
      return speak(t("web-try-other"), step.prompt);
    }
    speak(...heard(step.lines, this.stage.mine));
    await this.stage.play(step.lines);
    this.goTo(this.#scene, this.#step + 1);
  }

  #buttons() {
    const { scenes, shape } = this.lesson;
    const step = scenes[this.#scene].steps[this.#step];
    const main = { class: "primary wide", "data-focus": true };
    if (step?.action && !this.#isPlaying) return this.chooser.buttons();
    if (step)
      return [
        button(t("web-roll"), () => this.#act(null), { ...main, "data-key": "roll", "data-waiting": this.#isPlaying }),
      ];
    const isLast = this.#scene === scenes.length - 1;
    return [
      isLast
        ? linkButton(t("web-play-now"), pageLink(`/new/${shape.game}`), main)
        : button(t("web-next"), () => this.goTo(this.#scene + 1, 0), { ...main, "data-key": "next" }),
    ];
  }

  #draw() {
    const { scenes } = this.lesson;
    const { title, steps, outro } = scenes[this.#scene];
    const step = steps[this.#step];
    this.chooser.offer(this.#isPlaying ? undefined : step?.view);
    const counter = t("web-scene", { number: this.#scene + 1, count: scenes.length });
    patch(
      this.#text,
      h("h2", {}, title, h("small", {}, ` ${counter}`)),
      // It stands by the prompt, which says which move is needed.
      this.#isWrong && h("p", { class: "problem" }, t("web-try-other")),
      h("p", { class: "prompt", "data-key": "prompt" }, step?.prompt ?? outro),
    );
    const back = () => this.#isPlaying || this.goTo(this.#step > 0 ? this.#scene : this.#scene - 1, 0);
    patch(
      this.#actions,
      this.#buttons(),
      this.chooser.why.map((text) => h("p", { class: "note wide" }, text)),
      this.#scene + this.#step > 0 && button(t("web-go-back"), back, { class: "quiet", "data-key": "back" }),
    );
  }
}

/** @param {HTMLElement} main @param {string} game */
export async function open(main, game) {
  const tutor = new Tutor(await request(`/web/games/${encodeURIComponent(game)}/lesson`));
  const title = t("web-lesson", { game: t("game", { game }) });
  boardPage(main, title, "lesson", h("div", { class: "stage" }, tutor.stage.board.node), tutor.node);
  const { scene, step } = keptPlace();
  const isKept = step <= tutor.lesson.scenes[scene]?.steps.length;
  tutor.goTo(isKept ? scene : 0, isKept ? step : 0);
  focusOn(tutor.node);
}
