// Playing from afar needs a server, which the static app does not have. This asks for one's address, and goes there.

import { complain } from "../announce.js";
import { form, h } from "../dom.js";
import { address } from "../site.js";
import { load, save } from "../store.js";
import { textField } from "../widgets.js";
import { t } from "../words.js";

/**
 * The server that someone means by an address, or by the link to one of its tables.
 * @param {string} typed @returns {URL | undefined}
 */
function serverAddress(typed) {
  // A server at home is reached by a number or a port, and has no certificate.
  const scheme = /^(localhost|[\d.]+|\[.*\]|[^/]*\.local|[^/]*:\d+)(\/|$)/i.test(typed) ? "http" : "https";
  try {
    const url = new URL(typed.includes("://") ? typed : `${scheme}://${typed}`);
    return /^https?:$/.test(url.protocol) && !/\s/.test(typed) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A form that asks for a server, and opens one of its pages. A link to a table there is opened as it is.
 * @param {string} label On the button. @param {string} path @param {() => Record<string, unknown>} [query]
 */
export function askForServer(label, path, query = () => ({})) {
  /** @param {(name: string) => string} field */
  const go = (field) => {
    const url = serverAddress(field("server"));
    if (!url) return complain(t("web-server-not-address"));
    save("server", url.origin);
    location.assign(url.pathname.startsWith("/t/") ? url : url.origin + address(path, query()));
  };
  const kept = load("server");
  const input = textField(t("web-server-address"), {
    name: "server",
    inputmode: "url",
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
    value: typeof kept === "string" && kept,
  });
  return h(
    "div",
    { class: "stack", "data-key": "afar" },
    h("p", { class: "soft" }, t("web-server-help")),
    form({ class: "entry" }, go, input, h("button", {}, label)),
  );
}
