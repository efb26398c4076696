import { h } from "../dom.js";
import { complain, V14 } from "../env.js";

const OLD_NAMES = { name: "label", condition: "visible", callback: "onClick" };

/** 13 reads only the old names, so that an entry of 14 shows for every target and does nothing. 14 warns of them. */
function read(entry) {
  if (!V14) return { label: entry.name, visible: entry.condition, run: (_event, target) => entry.callback(target) };
  for (const [old, name] of Object.entries(OLD_NAMES)) {
    if (old in entry && !(name in entry)) complain(`ContextMenuEntry#${old} is deprecated: use #${name}.`);
  }
  return { label: entry.label, visible: entry.visible, run: entry.onClick };
}

/** On 13 it is markup. On 14 it may also be a list of classes. */
function glyphOf({ icon = "" }) {
  return V14 && !icon.includes("<")
    ? h("i", { class: Object.fromEntries(icon.split(" ").map((name) => [name, true])) })
    : h("span", { html: icon });
}

const close = () => document.getElementById("context-menu")?.remove();

/** A right click on one of the container's targets lists the entries that are visible for it. */
export function watchContextMenu(container, selector, entries) {
  container.addEventListener("contextmenu", (event) => {
    close();
    const target = event.target.closest(selector);
    const items = (target ? entries : []).flatMap((entry) => {
      const { label, visible = true, run } = read(entry);
      if (!(typeof visible === "function" ? visible(target) : visible)) return [];
      return h(
        "li.context-item",
        { onclick: (click) => run(click, target) },
        glyphOf(entry),
        h("span", {}, game.i18n.localize(label)),
      );
    });
    if (items.length === 0) return;
    const { clientX: x, clientY: y } = event;
    const style = `right: ${innerWidth - x}px; ${y < innerHeight / 2 ? `top: ${y}` : `bottom: ${innerHeight - y}`}px`;
    document.body.append(h("nav", { id: "context-menu", style }, h("menu.context-items", {}, items)));
    document.addEventListener("click", close, { once: true });
  });
}
