import { escapeHTML } from "../../common/utils.js";
import { applyMode, MODE_KEY, MODES } from "../documents/chat-message.js";
import { h, options, word } from "../dom.js";
import { track } from "../env.js";
import { Hooks } from "../hooks.js";
import { Semaphore } from "../utils.js";
import { watchContextMenu } from "./context-menu.js";
import { AbstractSidebarTab } from "./panel.js";

const POPUP_LIFETIME = 5000;
const entryIn = (list, { id }) => list.querySelector(`:scope > [data-message-id="${id}"]`);

function deleteMessage(_event, target) {
  return game.messages.get(target.closest("[data-message-id]").dataset.messageId).delete();
}

export class ChatLog extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = { id: "chat", classes: ["chat-sidebar"], actions: { deleteMessage } };
  #queue = new Semaphore(1);
  #log = h("ol.chat-log.plain.themed.theme-light");
  #scroll = h("div.chat-scroll", { tabindex: 0 }, this.#log);
  #popupList = document.querySelector("#chat-notifications .chat-log");
  #popups = new Set();

  async _build() {
    const recent = game.messages.filter((message) => message.visible).slice(-CONFIG.ChatMessage.batchSize);
    const drawn = await Promise.all(recent.map((message) => this.#draw(message)));
    this.#log.replaceChildren(...drawn.filter(Boolean));
    const modes = Object.fromEntries(Object.entries(MODES).map(([mode, name]) => [mode, word(name)]));
    const onchange = ({ target }) => game.settings.set("core", MODE_KEY, target.value);
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      const { target } = event;
      this.processMessage(target.value).then(
        () => (target.value = ""),
        (error) => ui.notifications.error(escapeHTML(error.message)),
      );
    };
    return [
      this.#scroll,
      h("div.chat-form", {}, [
        h(
          "select",
          { id: "message-mode", "aria-label": word("Mode"), onchange },
          options(modes, game.settings.get("core", MODE_KEY)),
        ),
        h("textarea", { id: "chat-message", "aria-label": word("Message"), placeholder: word("Message"), onkeydown }),
      ]),
    ];
  }

  /** The menu is built once, so a hook that is added later is never heard. */
  async _onFirstRender() {
    const entries = [];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    watchContextMenu(this.#log, "[data-message-id]", entries);
  }

  async _onRender() {
    this.scrollBottom();
  }

  async #draw(message) {
    try {
      return await message.renderHTML();
    } catch (error) {
      console.error(`Chat message ${message.id} failed to render:`, error);
    }
  }

  async processMessage(text) {
    const [, formula] = /^\/r(?:oll)?\s+(.+)/.exec(text) ?? [];
    const speaker = ChatMessage.getSpeaker();
    if (formula) return Roll.create(formula).toMessage({ speaker });
    return text.trim() && ChatMessage.create(applyMode({ speaker, content: escapeHTML(text) }));
  }

  scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  get isAtBottom() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    return scrollHeight - scrollTop - clientHeight < 40;
  }

  /** With the chat out of sight, a new message is drawn a second time, as a pop-up. Asked twice, it pops up twice. */
  notify(message, { newMessage = false } = {}) {
    if (!newMessage || (ui.sidebar.expanded && this.active)) return;
    void this.#enqueue(async () => {
      const element = game.messages.has(message.id) && (await this.#draw(message));
      if (!element) return;
      const popup = { id: message.id, element };
      this.#popups.add(popup);
      this.#popupList.append(element);
      setTimeout(() => {
        this.#popups.delete(popup);
        popup.element.remove();
      }, POPUP_LIFETIME);
    });
  }

  async postOne(message, options) {
    if (message.visible) await this.#post(message, options);
  }

  #enqueue(work) {
    return track(this.#queue.add(work));
  }

  #post(message, { notify = false } = {}) {
    return this.#enqueue(async () => {
      const element = game.messages.has(message.id) && !entryIn(this.#log, message) && (await this.#draw(message));
      if (!element) return;
      const follow = this.isAtBottom || message.isAuthor;
      const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
      this.#log.insertBefore(element, later.map((next) => entryIn(this.#log, next)).find(Boolean) ?? null);
      if (follow) this.scrollBottom();
      if (notify) this.notify(message, { newMessage: true });
    });
  }

  /** A message that is not in the log is posted, visible or not: foundryvtt/foundryvtt, report 14429. */
  updateMessage(message) {
    return entryIn(this.#log, message) ? this.#redraw(message) : this.#post(message);
  }

  /** The log does not follow a message that grows. A pop-up is drawn again, but neither comes back nor stays longer. */
  #redraw(message) {
    const replace = async (former) => {
      const element = message.visible && game.messages.has(message.id) && (await this.#draw(message));
      former.replaceWith(...(element ? [element] : []));
      return element || former;
    };
    return this.#enqueue(async () => {
      const entry = entryIn(this.#log, message);
      if (entry) await replace(entry);
      for (const popup of this.#popups) {
        if (popup.id === message.id && popup.element.isConnected) popup.element = await replace(popup.element);
      }
    });
  }

  _observe({ action, documents }) {
    for (const message of documents) {
      if (action !== "create") void this.#redraw(message);
      if (action !== "delete") void this.postOne(message, { notify: action === "create" });
    }
  }
}
