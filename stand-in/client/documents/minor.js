/** The documents that are little more than their fields. */
import { DEFAULT_ROLES, hasPermission } from "../../common/roles.js";
import { CONST } from "../constants.js";
import {
  commonFields,
  directoryFields,
  number,
  optionalText,
  ReferenceField,
  requiredName,
  text,
} from "../data/document-fields.js";
import { BooleanField, FilePathField, HTMLField, ObjectField, SchemaField } from "../data/fields.js";
import { V14 } from "../env.js";
import { unimplemented } from "../env.js";
import { announceSetting } from "../settings.js";
import { Document } from "./document.js";

const ROLES = CONST.USER_ROLES;
const AsyncFunction = (async () => {}).constructor;

export class User extends Document {
  static documentName = "User";
  active = false;
  targets = new Set();
  viewedScene = null;

  static defineSchema() {
    return {
      ...commonFields(),
      name: requiredName(),
      role: number(1),
      color: text("#888888"),
      character: new ReferenceField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get isSelf() {
    return this.id === game.userId;
  }

  getUserLevel(user) {
    return user === this ? 3 : 0;
  }
  hasRole(role, { exact = false } = {}) {
    return exact ? this.role === (ROLES[role] ?? role) : this.role >= (ROLES[role] ?? role);
  }
  can(permission) {
    if (!(permission in DEFAULT_ROLES)) unimplemented(`the permission ${permission}`);
    return hasPermission(game.collections.get("Setting"), this, permission);
  }
  hasPermission(permission) {
    return this.can(permission);
  }

  async assignHotbarMacro(macro, slot) {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((index) => !this.hotbar[index]);
    return this.update(macro ? { [`hotbar.${slot ?? free}`]: macro.id } : { [`hotbar.-=${slot}`]: null });
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { ...commonFields(), key: requiredName(), value: optionalText() };
  }
  _onCreate(_data, options, userId) {
    announceSetting(this.key, options, userId);
  }
  _onUpdate(_changes, options, userId) {
    announceSetting(this.key, options, userId);
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...directoryFields(),
      type: text("chat", { choices: ["script", "chat"] }),
      author: new ReferenceField("User", { initial: () => game.userId }),
      img: new FilePathField({ categories: ["IMAGE"], initial: "icons/svg/dice-target.svg" }),
      scope: text("global"),
      command: text(),
    };
  }

  /** No user is at hand to become the author of what a pack holds. */
  _initializeSource(data, options) {
    if (!V14 && options?.pack && !data.author) throw new Error(`The macro "${data.name}" needs an author`);
    return super._initializeSource(data, options);
  }

  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("STANDIN.NoView", { localize: true });
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return { ...directoryFields(), type: requiredName(), color: optionalText(), sorting: text("a") };
  }

  get contents() {
    return game.collections.get(this.type).filter((document) => document.folder === this);
  }

  getSubfolders(recursive = false) {
    const children = game.folders.filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return directoryFields();
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...commonFields(),
      name: requiredName(),
      type: text("text", { choices: ["text", "image"] }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1), markdown: optionalText() }),
      src: optionalText(),
      sort: number(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }

  static slugifyHeading(heading) {
    return (heading.textContent ?? heading)
      .normalize("NFD")
      .replace(/\p{M}|["']/gu, "")
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "-")
      .slice(0, 64);
  }

  /** The page's headings, by slug. */
  get toc() {
    const { body } = new DOMParser().parseFromString(this.text.content ?? "", "text/html");
    const entries = [...body.querySelectorAll("h1, h2, h3, h4, h5, h6")].map((heading, order) => {
      const slug = heading.id || JournalEntryPage.slugifyHeading(heading);
      return [slug, { text: heading.textContent, level: Number(heading.tagName[1]), slug, order }];
    });
    return Object.fromEntries(entries);
  }
}
