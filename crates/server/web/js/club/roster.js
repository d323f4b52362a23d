// The members of a club, and what an organiser does about them.

/** @import { Enrolled, MemberView } from "../wire.js" */
/** @import { Club } from "./club.js" */
import { attempt, speak } from "../announce.js";
import { button, form, h } from "../dom.js";
import { card, field, more, nameField, once, shareable, toggle } from "../widgets.js";
import { t } from "../words.js";
import { qrCode } from "./parts.js";

/** @param {Club} club @param {string} member @param {string} label */
export function renameForm(club, member, label) {
  return form(
    { class: "entry" },
    (field) => club.command({ type: "rename", member, name: field("name") }),
    nameField(label, { value: club.nameOf(member) }),
    h("button", {}, t("web-rename")),
  );
}

export class Roster {
  /** The member whose controls are open. */
  #opened = "";
  #isDrawn = false;
  /** @type {{link: string, picture?: Element}} */
  #code = { link: "" };

  /** @param {Club} club */
  constructor(club) {
    this.club = club;
  }

  /** Enters a name for each line. Those that are not taken stay in the box. */
  #add = once(async (/** @type {HTMLFormElement} */ node) => {
    const { club } = this;
    const box = /** @type {HTMLTextAreaElement} */ (node.querySelector("textarea"));
    const names = box.value.split("\n").filter((name) => name.trim());
    await attempt(async () => {
      for (const [index, name] of names.entries()) {
        /** @type {Enrolled} */
        const { id, token } = await club.membership.ask("/members", { body: { name } });
        club.membership.keepTokenOf(id, token);
        box.value = names.slice(index + 1).join("\n");
      }
      speak(t("club-added", { count: names.length }));
      await club.load();
      // Shows who was taken, and under which name.
      document.querySelector('details[data-key="members"]')?.setAttribute("open", "");
    });
  });

  /** @param {string} link */
  #picture(link) {
    if (this.#code.link !== link) {
      const code = { link };
      this.#code = code;
      qrCode(link).then((picture) => {
        Object.assign(code, { picture });
        this.club.changed();
      });
    }
    return this.#code.picture?.cloneNode(true);
  }

  /** @param {boolean} isOpen */
  #inviting(isOpen) {
    const { club } = this;
    const link = club.view.invitation_link;
    const replace = (/** @type {boolean} */ open) =>
      (!link || confirm(t("club-end-invitation-sure"))) && club.command({ type: "invitation", open });
    const invitation = more(
      t("club-invite"),
      link && [
        h("p", { class: "soft" }, t("club-invite-help")),
        shareable(t("club-invitation-link"), link),
        this.#picture(link),
      ],
      h(
        "p",
        { class: "row" },
        button(t("club-new-invitation"), () => replace(true), { "data-key": "new" }),
        link && button(t("club-end-invitation"), () => replace(false), { class: "danger" }),
      ),
    );
    const names = field(t("club-names"), h("textarea", { rows: 3, required: true }), t("club-names-help"));
    const adding = more(
      t("club-add"),
      form({ class: "stack" }, (_, node) => this.#add(node), names, h("button", {}, t("club-add-button"))),
    );
    for (const fold of [invitation, adding]) fold.open = isOpen;
    return h("div", {}, invitation, adding);
  }

  /** @param {MemberView} member */
  #controls({ id: member, name, organiser }) {
    const { club } = this;
    const { membership } = club;
    const token = membership.tokenOf(member);
    const reissue = async () => {
      const done = confirm(t("club-reissue-sure", { name })) && (await club.command({ type: "reissue", member }));
      if (done) membership.keepTokenOf(member, done.token);
      club.changed();
    };
    const remove = async () => {
      if (confirm(t("club-remove-sure", { name })) && (await club.command({ type: "remove", member })))
        membership.keepTokenOf(member, undefined);
    };
    return h(
      "div",
      { class: "stack" },
      renameForm(club, member, t("club-member-name")),
      token && shareable(t("club-link-of", { name }), `${club.view.link}#token=${token}`),
      toggle(t("club-is-organiser"), organiser, (organiser) => club.command({ type: "role", member, organiser })),
      h(
        "p",
        { class: "row" },
        button(t("club-reissue"), reissue),
        button(t("club-remove"), remove, { class: "danger" }),
      ),
    );
  }

  /** @param {MemberView} member @param {Set<string>} here */
  #row(member, here) {
    const { id, name, organiser } = member;
    const { you } = this.club.view;
    const notes = [
      id === you.member && t("club-you"),
      organiser && t("club-organises"),
      here.has(id) && t("club-is-here"),
    ];
    const isOpened = this.#opened === id;
    const fold = () => {
      this.#opened = isOpened ? "" : id;
      this.club.changed();
    };
    const mayEdit = you.organiser && id !== you.member;
    return h(
      "li",
      { "data-key": id },
      h("span", { class: "who" }, h("b", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
      mayEdit &&
        button(t("club-edit"), fold, {
          class: "quiet",
          "aria-expanded": isOpened,
          "aria-label": `${t("club-edit")}: ${name}`,
        }),
      mayEdit && isOpened && this.#controls(member),
    );
  }

  /** @param {boolean} isNew Whether the club still needs people. */
  draw(isNew) {
    const { members, you } = this.club.view;
    const here = new Set(this.club.activity.here);
    const list = more(
      t("club-member-count", { count: members.length }),
      h(
        "ul",
        { class: "lines" },
        members.map((member) => this.#row(member, here)),
      ),
    );
    list.dataset.key = "members";
    // Only the first time, after which the folds are the reader's to close.
    const unfolds = isNew && !this.#isDrawn;
    this.#isDrawn = true;
    return card(t("club-members"), {}, h("div", {}, you.organiser && this.#inviting(unfolds), list));
  }
}
