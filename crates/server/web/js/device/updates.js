// Installs the service worker, which keeps the app for use with no network, and offers a new version when one waits.

import { button, h } from "../dom.js";
import { t } from "../words.js";
import { ENGINE } from "./engine-file.js";
import { workerAddress } from "./scripts.js";

/** The stylesheet hides the offer while a game is being played. @param {ServiceWorker} waiting */
function offer(waiting) {
  const update = () => {
    // Only this tab starts again. Any other goes on with the version that it has.
    if (waiting.state !== "installed") return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take-over");
  };
  document.querySelector(".update")?.remove();
  const line = h("p", { class: "card" }, t("web-update-ready"), button(t("web-update"), update, { class: "primary" }));
  document.body.append(h("aside", { class: "update", "aria-label": t("web-update") }, line));
}

export async function keepForOffline() {
  const { serviceWorker } = navigator;
  // The worker stands at the top of the site, above `assets/VERSION/`.
  const registration = await serviceWorker.register(workerAddress(`../../sw.js?engine=${ENGINE}`));
  const watch = (/** @type {ServiceWorker | null} */ fresh) => {
    const check = () => fresh?.state === "installed" && serviceWorker.controller && offer(fresh);
    fresh?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed app may stay open for weeks. With no network the check fails, and is made again later.
  const look = () => document.hidden || registration.update().catch(() => undefined);
  document.addEventListener("visibilitychange", look);
  (await serviceWorker.ready).active?.postMessage("fetch-the-rest");
}
