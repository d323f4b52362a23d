// The clubs that this browser belongs to, and founding another.

/** @import { Founded, NewClub } from "../wire.js" */
import { attempt } from "../announce.js";
import { isRefusal, request } from "../api.js";
import { defaults } from "../defaults.js";
import { button, form, h } from "../dom.js";
import { settings } from "../settings.js";
import { goTo } from "../site.js";
import { card, field, heading, once } from "../widgets.js";
import { t } from "../words.js";
import { Membership, myClubs } from "./membership.js";
import { titleField } from "./parts.js";

const found = once((/** @type {NewClub} */ body) =>
  attempt(async () => {
    /** @type {Founded} */
    const { id, organiser_token } = await request("/api/v1/clubs", { body });
    goTo(`${new Membership(id).page}#token=${organiser_token}`);
  }),
);

/** A club that the server lacks may yet be restored, so its link is forgotten only on request. @param {Membership} membership */
function line(membership) {
  const { page, name } = membership;
  const item = h("li", {}, h("a", { href: page }, h("b", { class: "who" }, name)));
  const forget = () => {
    membership.forget();
    item.remove();
  };
  const offer = (/** @type {Error} */ error) =>
    isRefusal(error, "no-club") &&
    item.append(h("p", { class: "row soft" }, error.message, button(t("club-forget"), forget)));
  membership.ask("/activity", { once: true }).catch(offer);
  return item;
}

/** @param {HTMLElement} main */
export function open(main) {
  const mine = myClubs().map(line);
  const ownName = h("input", {
    type: "text",
    name: "organiser",
    maxlength: defaults.longest_name,
    value: settings.name,
  });
  main.append(
    heading(t("web-clubs")),
    mine.length > 0 ? h("ul", { class: "card tables" }, mine) : h("p", {}, t("club-none-yet")),
    card(
      t("club-found-title"),
      {},
      h("p", { class: "soft" }, t("club-found-help")),
      form(
        { class: "stack" },
        (field) => found({ name: field("name"), organiser: field("organiser") }),
        titleField(t("club-name")),
        field(t("web-your-name"), ownName, t("club-own-name-help")),
        h("button", { class: "primary" }, t("club-found")),
      ),
    ),
  );
}
