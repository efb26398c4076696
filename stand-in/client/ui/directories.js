import { ApplicationV2, BuiltMixin } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { SettingsConfig } from "../apps/settings-config.js";
import { draggable, formGroup, h, icon, iconButton, onDrop, word } from "../dom.js";
import { boot } from "../env.js";
import { Hooks } from "../hooks.js";
import { watchContextMenu } from "./context-menu.js";
import { AbstractSidebarTab } from "./panel.js";

const byName = (a, b) => a.name.localeCompare(b.name, game.i18n.lang);
const header = (...buttons) =>
  h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow", {}, buttons));
const list = (rows) => h("ol.directory-list.plain", {}, rows);
const footer = () => h("footer.directory-footer.action-buttons");

function entry({ _id, name, img, uuid }, type, open, ...extras) {
  return h("li.directory-item.entry.document", { "data-entry-id": _id, ...draggable({ type, uuid }) }, [
    img && h("img.thumbnail", { src: img, alt: "", draggable: "false" }),
    h("a.entry-name", { onclick: open }, name),
    extras,
  ]);
}

/** The world's actors or items, in their folders. */
class DocumentDirectory extends AbstractSidebarTab {
  #closed = new Set();

  get collection() {
    return game.collections.get(this.documentName);
  }

  async #createFolder() {
    const content = h("div", {}, formGroup(game.i18n.localize("Name"), h("input", { type: "text", name: "name" })));
    const answer = await DialogV2.input({ window: { title: word("Folder") }, content });
    if (answer) await Folder.create({ name: answer.name.trim() || word("Folder"), type: this.documentName });
  }

  #row(document) {
    const remove =
      game.user.isGM && iconButton("trash", game.i18n.localize("Delete"), { onclick: () => document.deleteDialog() });
    return entry(document, this.documentName, () => document.sheet.render({ force: true }), remove);
  }

  /** A player sees a folder only if something in it is visible. */
  #folderRow(folder) {
    const rows = this.#rowsIn(folder);
    const onclick = () => {
      if (!this.#closed.delete(folder.id)) this.#closed.add(folder.id);
      void this.render();
    };
    const expanded = !this.#closed.has(folder.id);
    const attributes = { "data-folder-id": folder.id, "data-uuid": folder.uuid, class: { expanded } };
    return (
      (game.user.isGM || rows.length > 0) &&
      h("li.directory-item.folder", attributes, [
        h("header.folder-header", { onclick }, icon("folder-open"), h("span.folder-name", {}, folder.name)),
        h("ol.subdirectory.plain", { hidden: !expanded }, rows),
      ])
    );
  }

  #rowsIn(parent) {
    const isChild = ({ folder }) => (folder ?? null) === parent;
    const folders = game.folders.filter((folder) => folder.type === this.documentName && isChild(folder));
    const documents = this.collection.filter((document) => document.visible && isChild(document));
    return [
      ...folders.sort(byName).map((folder) => this.#folderRow(folder)),
      ...documents.sort(byName).map((document) => this.#row(document)),
    ].filter(Boolean);
  }

  _build() {
    const button = (kind, glyph, label, onclick) =>
      h(`button.create-${kind}`, { type: "button", "data-action": `create${kind.capitalize()}`, onclick }, [
        icon(glyph),
        word(label),
      ]);
    const buttons = [
      button("entry", "plus", "Create", () => this.collection.documentClass.createDialog()),
      button("folder", "folder", "Folder", () => this.#createFolder()),
    ];
    return [header(game.user.isGM && buttons), list(this.#rowsIn(null)), footer()];
  }

  async _onFirstRender() {
    onDrop(this.element, async ({ type, uuid }, { target }) => {
      const document = type === this.documentName && (await fromUuid(uuid));
      const folder = target.closest("[data-folder-id]")?.dataset.folderId ?? null;
      if (document?.pack) await this.collection.importFromCompendium(document.compendium, document.id, { folder });
      else if (document && !document.parent && game.user.isGM) await document.update({ folder });
    });
    const entries = [];
    Hooks.callAll("getFolderContextOptions", this, entries);
    watchContextMenu(this.element, ".folder .folder-header", entries);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "actors", classes: ["directory", "actors-sidebar"] };
  documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "items", classes: ["directory", "items-sidebar"] };
  documentName = "Item";
}

export class SceneDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = { id: "scenes", classes: ["directory", "scenes-sidebar"] };

  _build() {
    const row = (scene) => {
      const activate = iconButton("bullseye", word("Activate"), {
        disabled: scene.active,
        onclick: () => scene.activate(),
      });
      return entry(scene, "Scene", () => scene.view(), game.user.isGM && activate);
    };
    return [header(), list(game.scenes.filter((scene) => scene.active || scene.visible).map(row)), footer()];
  }
}

class Compendium extends BuiltMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    position: { width: 350, height: 600, left: 120, top: 70 },
  };

  get title() {
    return this.options.pack.title;
  }

  _build() {
    const { pack } = this.options;
    const open = async (id) => (await pack.getDocument(id)).sheet?.render({ force: true });
    return list(pack.index.contents.sort(byName).map((one) => entry(one, pack.documentName, () => open(one._id))));
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = { id: "compendium", classes: ["directory", "compendium-sidebar"] };

  _open(pack) {
    return new Compendium({ pack, id: `compendium-${pack.collection.replace(".", "_")}` }).render({ force: true });
  }

  _build() {
    const row = (pack) =>
      h("li.directory-item.entry.compendium", { "data-pack": pack.collection, onclick: () => this._open(pack) }, [
        h("a.entry-name.compendium-name", {}, icon("book-atlas"), pack.title),
      ]);
    const loose = new Map(game.packs.filter((pack) => pack.visible).map((pack) => [pack.metadata.name, pack]));
    const take = (name) => {
      const pack = loose.get(name);
      return loose.delete(name) && row(pack);
    };
    const folder = ({ name, packs = [], folders = [] }) =>
      h("li.directory-item.folder", { "data-folder-id": foundry.utils.randomID() }, [
        h("header.folder-header", {}, icon("folder-open"), h("span.folder-name", {}, name)),
        h("ol.subdirectory.plain", {}, [...folders.map(folder), ...packs.map(take)]),
      ]);
    const folders = (boot.manifest.packFolders ?? []).map(folder);
    return [header(), list([...folders, ...[...loose.values()].map(row)]), footer()];
  }
}

export class Settings extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = { id: "settings", classes: ["settings-sidebar"] };

  _build() {
    const onclick = () => new SettingsConfig().render({ force: true });
    const line = (kind, label, value) => h(`div.${kind}`, {}, h("span.label", {}, label), h("span.value", {}, value));
    return [
      h(
        "section.info",
        {},
        line("build", "Stand-in", game.version),
        line("system", game.system.title, game.system.version),
      ),
      h("section.settings.flexcol", {}, [
        h("h4.divider", {}, word("settings")),
        h("button", { type: "button", "data-app": "configure", onclick }, icon("gears"), word("Configure")),
      ]),
      h("section.documentation.flexcol"),
      h("section.access.flexcol"),
    ];
  }
}
