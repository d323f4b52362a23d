// One's own link to a club, and the club's settings.

/** @import { ClubDone } from "../wire.js" */
/** @import { Club } from "./club.js" */
import { attempt, speak } from "../announce.js";
import { button, form, h } from "../dom.js";
import { goTo, pageLink } from "../site.js";
import { card, more, once, shareable, toggle } from "../widgets.js";
import { t } from "../words.js";
import { titleField } from "./parts.js";
import { renameForm } from "./roster.js";
import { RulesChoice } from "./rules.js";

const DANGER = { class: "danger" };

/** @param {Club} club */
export function ownCard(club) {
  const { membership, view } = club;
  const { member, organiser } = view.you;
  const [{ token, name }, ...others] = [...membership.people, { token: "", name: "" }];
  /** @param {string} question @param {() => Promise<unknown> | undefined} deed */
  const partWith = (question, deed) =>
    confirm(question) &&
    attempt(async () => {
      await deed();
      membership.drop(token);
      goTo(membership.token ? membership.page : pageLink("/clubs"));
    });
  const command = (/** @type {unknown} */ body) => membership.ask("/commands", { body });
  const reissue = async () => {
    /** @type {ClubDone | undefined} */
    const done = confirm(t("club-reissue-sure", { name })) && (await attempt(() => command({ type: "reissue" })));
    if (!done?.token) return;
    membership.drop(token);
    membership.use(done.token);
    await attempt(() => club.load());
  };
  const resign = () =>
    member
      ? confirm(t("club-step-down-sure")) && club.command({ type: "role", member, organiser: false })
      : partWith(t("club-step-down-sure"), () => command({ type: "role", organiser: false }));
  const become = (/** @type {string} */ token) => {
    membership.use(token);
    return attempt(() => club.load());
  };
  return card(
    t("club-your-link"),
    {},
    h("p", { class: "soft" }, organiser ? t("club-organiser-link-help") : t("club-your-link-help")),
    shareable(t("club-link-of", { name }), `${view.link}#token=${token}`),
    others.map(
      (other) =>
        other.name &&
        button(t("club-switch-to", { name: other.name }), () => become(other.token), { "data-key": other.token }),
    ),
    more(
      t("club-more"),
      member && renameForm(club, member, t("web-your-name")),
      button(t("club-reissue"), reissue),
      button(t("club-forget"), () => partWith(t("club-forget-sure"), () => undefined)),
      organiser && button(t("club-step-down"), resign, DANGER),
      member &&
        button(
          t("club-leave"),
          () => partWith(t("club-remove-sure", { name }), () => command({ type: "remove", member })),
          DANGER,
        ),
    ),
  );
}

export class Settings {
  /** @param {Club} club */
  constructor(club) {
    this.club = club;
    this.rules = new RulesChoice(
      () => club.view,
      () => club.changed(),
    );
  }

  async #saveRules() {
    const chosen = await this.rules.settled();
    if (chosen && (await this.club.command({ type: "settings", ...chosen }))) speak(t("club-saved"));
  }

  #beginSeason = once(async (/** @type {string} */ name, /** @type {HTMLFormElement} */ node) => {
    if (confirm(t("club-new-season-sure")) && (await this.club.command({ type: "season", name }))) node.reset();
  });

  #delete() {
    const { membership, view } = this.club;
    const remove = async () => {
      await membership.ask("", { method: "DELETE" });
      membership.forget();
      goTo(pageLink("/clubs"));
    };
    return confirm(t("club-delete-sure", { name: view.name })) && attempt(remove);
  }

  draw() {
    const { club } = this;
    const { name, link, public: isPublic } = club.view;
    return card(
      t("club-settings"),
      {},
      h(
        "div",
        {},
        this.rules.draw(
          t("club-house-rules"),
          button(t("club-save-rules"), () => this.#saveRules(), { class: "primary" }),
        ),
        more(
          t("club-new-season"),
          form(
            { class: "entry" },
            (field, node) => this.#beginSeason(field("name"), node),
            titleField(t("club-season-name")),
            h("button", {}, t("club-begin")),
          ),
        ),
        more(
          t("club-name-and-privacy"),
          form(
            { class: "entry" },
            (field) => club.command({ type: "settings", name: field("name") }),
            titleField(t("club-name"), { value: name }),
            h("button", {}, t("web-rename")),
          ),
          toggle(
            t("club-public"),
            isPublic,
            (isOn) => club.command({ type: "settings", public: isOn }),
            t("club-public-help"),
          ),
          isPublic && shareable(t("club-public-link"), link),
          button(t("club-delete"), () => this.#delete(), DANGER),
        ),
      ),
    );
  }
}
