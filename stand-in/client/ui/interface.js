/** Lays out the page, and keeps its panels in step with the world. */
import { ApplicationV2, BuiltMixin } from "../apps/application.js";
import { followContentLink } from "../apps/text-editor.js";
import { replica } from "../documents/replica.js";
import { h, iconButton, word } from "../dom.js";
import { Hooks } from "../hooks.js";
import { ChatLog } from "./chat-log.js";
import { CombatTracker } from "./combat-tracker.js";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, SceneDirectory, Settings } from "./directories.js";
import { Hotbar } from "./hotbar.js";
import { watchKeyboard } from "./keyboard.js";
import { watchTooltips } from "./tooltip.js";

const TABS = {
  chat: ["comments", ChatLog],
  combat: ["shield-halved", CombatTracker],
  scenes: ["map", SceneDirectory],
  actors: ["user", ActorDirectory],
  items: ["suitcase", ItemDirectory],
  compendium: ["book-atlas", CompendiumDirectory],
  settings: ["gears", Settings],
};

class Sidebar extends BuiltMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { toggleState: () => ui.sidebar.toggleExpanded() },
  };
  tabGroups = { primary: "chat" };

  get expanded() {
    return Boolean(this.element?.querySelector("#sidebar-content.expanded"));
  }

  _build() {
    const button = ([tab, [icon]]) =>
      iconButton(icon, word(tab), {
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": tab,
        class: { active: tab === "chat" },
      });
    return [
      h(
        "nav.tabs",
        { id: "sidebar-tabs" },
        Object.entries(TABS).map(button),
        iconButton("caret-left", word("Sidebar"), { "data-action": "toggleState" }),
      ),
      h(
        "div",
        { id: "sidebar-content" },
        Object.keys(TABS).map((id) => h("section", { id })),
      ),
    ];
  }

  changeTab(tab, group) {
    super.changeTab(tab, group);
    if (tab === "chat") ui.chat.scrollBottom();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  /** A click opens the sidebar on that tab, or closes it if that tab is the one on show. */
  _onClickTab(event) {
    const before = this.tabGroups.primary;
    super._onClickTab(event);
    if (!this.expanded || this.tabGroups.primary === before) this.toggleExpanded();
  }

  toggleExpanded(expanded = !this.expanded) {
    this.element.querySelector("#sidebar-content").classList.toggle("expanded", expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
  expand() {
    this.toggleExpanded(true);
  }
  collapse() {
    this.toggleExpanded(false);
  }
}

export function layOutPage() {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  document.body.append(
    h("div", { id: "board" }),
    h("header", { id: "stand-in-banner" }),
    h("figure", { id: "pause" }),
    h("aside", { id: "players" }),
    h("aside", { id: "hotbar" }),
    h("aside", { id: "sidebar" }),
    h("div", { id: "chat-notifications" }, h("ol.chat-log.plain.themed.theme-light")),
    h("ol.plain", { id: "notifications", "aria-live": "polite" }),
    tooltip,
  );
  watchTooltips(tooltip);
  document.addEventListener("click", followContentLink);
  document.addEventListener("contextmenu", (event) => event.preventDefault());
}

export function showPlayers() {
  const row = (user) =>
    h("li", { class: { self: user.isSelf } }, h("i.dot", { style: `background: ${user.color}` }), user.name);
  document
    .getElementById("players")
    .replaceChildren(h("ul.plain", {}, game.users.filter((user) => user.active).map(row)));
}

const REDRAWN_BY = {
  combat: ["Combat", "Combatant", "Actor", "ActiveEffect"],
  actors: ["Actor", "Folder"],
  items: ["Item", "Folder"],
  scenes: ["Scene"],
  hotbar: ["User", "Macro"],
};

function redraw(change) {
  const { documentName, documents, options } = change;
  if (documentName === "ChatMessage") ui.chat._observe(change);
  for (const [panel, causes] of Object.entries(REDRAWN_BY)) {
    const concerned = !["actors", "items"].includes(panel) || (!documents[0]?.parent && options.render !== false);
    if (causes.includes(documentName) && concerned) void ui[panel].render();
  }
}

export async function renderInterface() {
  document.getElementById("stand-in-banner").append(h("strong", {}, word("Banner")), h("span", {}, word("Help")));
  showPlayers();
  ui.sidebar = new Sidebar();
  ui.hotbar = new Hotbar();
  for (const [name, [, Panel]] of Object.entries(TABS)) ui[name] = new Panel();
  await ui.sidebar.render({ force: true });
  await Promise.all([...Object.keys(TABS), "hotbar"].map((name) => ui[name].render({ force: true })));
  replica.observers.push(redraw);
  watchKeyboard();
}
