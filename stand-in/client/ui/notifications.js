import { escapeHTML } from "../../common/utils.js";
import { cleanHTML, h } from "../dom.js";
import { guard } from "../env.js";

const LIFETIME = 5000;
const FULL_BAR_LIFETIME = 500;

/** Every `{type, message}` shown on this client, as the user read it. */
export const notices = [];

/** A message is markup. Only the values given to `format` are escaped. */
function notify(message, type = "info", { localize, format, permanent, progress, escape, console: log } = {}) {
  let markup = String(message?.message ?? message);
  if (format) {
    const safe = Object.entries(format).map(([key, value]) => [key, escape === false ? value : escapeHTML(value)]);
    markup = game.i18n.format(markup, Object.fromEntries(safe));
  } else if (localize) markup = game.i18n.localize(markup);
  const element = h(`li.notification.${type}`, {}, h("p", { html: cleanHTML(markup) }));
  const notice = { type, message: element.textContent };
  notices.push(notice);
  document.getElementById("notifications").append(element);
  if (!permanent && !progress) setTimeout(() => element.remove(), LIFETIME);
  const bar = progress && element.appendChild(h("progress", { value: 0 }));
  // A notice with a progress bar stays until the bar is full.
  const update = ({ pct }) => {
    if (!bar) return;
    bar.value = pct;
    if (pct >= 1) setTimeout(() => element.remove(), FULL_BAR_LIFETIME);
  };
  if (message instanceof Error && log !== false) console.error(message);
  return { ...notice, element, update, remove: () => element.remove() };
}

export const notifications = guard("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
});
