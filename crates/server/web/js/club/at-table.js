// What a table's page gains when the table is a club's: a member's seat, the round's clock, and the way back.

/** @import { ClubLink, ClubView, MemberView } from "../wire.js" */
/** @import { Table } from "../table/table.js" */
import { attempt } from "../announce.js";
import { button, h, patch } from "../dom.js";
import { linkButton, more } from "../widgets.js";
import { t } from "../words.js";
import { Membership } from "./membership.js";
import { Countdown, loadClubParts } from "./parts.js";

/** For members who have no phone. @param {MemberView[]} members @param {(member: string) => unknown} sit */
function seatingForm(members, sit) {
  const choice = (/** @type {MemberView} */ { id, name }) => button(name, () => sit(id), { "data-key": id });
  return more(t("club-seat-member"), h("div", { class: "names" }, members.map(choice)));
}

/** @param {Table} table */
export async function clubCard(table) {
  const { id, tournament, reserved, ends_at } = /** @type {ClubLink} */ (table.view.club);
  const membership = new Membership(id);
  /** Nothing for a guest, or for someone whose link has been replaced. @type {[ClubView | undefined, void]} */
  const [club] = await Promise.all([membership.token && membership.ask().catch(() => undefined), loadClubParts()]);
  const me = club?.members.find((member) => member.id === club.you.member);
  table.isMember = !!me;

  const sit = (/** @type {string | undefined} */ member) =>
    attempt(async () => table.exchangeToken(await membership.sit(table.id, member)));
  // On another device, or after a new link, a member comes straight back to the seat that they have.
  if (me && table.mine.length === 0 && table.view.seats.some(({ name }) => name === me.name)) {
    await sit(undefined);
    await table.checkTokens();
  }

  const [countdown, parts] = [new Countdown(), h("div", { class: "stack" })];
  const draw = () => {
    const { seats, status } = table.view;
    const free = table.freeSeats;
    const mayCome = (/** @type {MemberView} */ { id, name }) =>
      tournament ? free.some(({ colour }) => reserved[colour] === id) : seats.every((seat) => seat.name !== name);
    const awaited = free.length > 0 ? (club?.members ?? []).filter(mayCome) : [];
    const others = awaited.filter((member) => member !== me);
    const names = awaited.map(({ name }) => name).join(", ");
    const maySit = !!me && awaited.includes(me) && table.mine.length === 0;
    const back = { class: status === "over" && tournament ? "primary" : "quiet" };
    countdown.set(status === "over" ? undefined : ends_at, table.clockOffset);
    patch(
      parts,
      maySit && button(t("club-sit-as", { name: me.name }), () => sit(undefined), { class: "primary big" }),
      tournament && names && h("p", {}, t("club-waiting-for", { names })),
      !club &&
        free.length > 0 &&
        h("p", { class: "soft" }, tournament ? t("club-seats-reserved") : t("club-guests-help")),
      club?.you.organiser && others.length > 0 && seatingForm(others, sit),
      tournament
        ? linkButton(t("club-back-to-tournament"), `${membership.page}/tournaments/${tournament}`, back)
        : club && linkButton(t("club-back-to", { name: club.name }), membership.page, back),
    );
  };
  table.addEventListener("change", draw);
  draw();
  return h("div", { class: "club at-table stack" }, countdown.node, parts);
}
