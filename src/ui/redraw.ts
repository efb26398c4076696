/** A redraw takes nothing from the user: not the click being pressed, not what is being typed or picked. */

/** A release that the page is not told of, such as the closing of a list, is noticed within this time. */
const POLL_MS = 100;

type Control = HTMLInputElement | HTMLSelectElement;
type Editor = HTMLElement & { name: string; open: boolean };

/** Fields with text that no change event has reported yet. */
const unfinished = new WeakSet<EventTarget>();

/** Windows from which something was dragged. The browser may keep it `:active` until the next press. */
const draggedFrom = new WeakSet<HTMLElement>();

/** Whether a button of the mouse is down in the window, or a list is open. `:is` spares browsers without `:open`. */
function isHeld(element: HTMLElement | null | undefined): boolean {
  if (element && draggedFrom.has(element)) return false;
  const held = ":active:not(:has(select:active)), :has(:is(select:open))";
  return (element?.querySelector(".window-content") ?? element)?.matches(held) ?? false;
}

async function released(element: HTMLElement): Promise<void> {
  while (isHeld(element)) {
    await new Promise((resolve) => {
      // The click follows its `pointerup`, and must come first.
      element.ownerDocument.addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
      setTimeout(resolve, POLL_MS);
    });
  }
}

function twinOf<E extends Element>({ id }: E, content: HTMLElement): E | null {
  return id ? content.querySelector<E>(`#${CSS.escape(id)}`) : null;
}

function copyChoice(before: Control | HTMLDetailsElement, after: Element | null): void {
  if (!after) return;
  if ("open" in before) Object.assign(after, { open: before.open });
  else if ("checked" in before) Object.assign(after, { checked: before.checked, value: before.value });
  else if (after.querySelector(`[value="${CSS.escape(before.value)}"]`)) Object.assign(after, { value: before.value });
}

function copyTyping(before: HTMLInputElement, after: HTMLInputElement, caret: [number | null, number | null]): void {
  if (unfinished.has(before)) {
    after.value = before.value;
    unfinished.add(after);
    // Text set by a script raises no change event by itself.
    const finish = () => unfinished.has(after) && after.dispatchEvent(new Event("change", { bubbles: true }));
    after.addEventListener("blur", finish);
    after.addEventListener("keydown", ({ key }) => void (key === "Enter" && finish()));
  }
  if (after.type !== "number") after.setSelectionRange(...caret);
}

/** Keeps the field being typed in, and the state of each control or fold that has an id and `data-keep`. */
function keepingInput(content: HTMLElement, replace: () => void): void {
  const kept = content.querySelectorAll<Control | HTMLDetailsElement>("[data-keep]");
  const typed = content.querySelector<HTMLInputElement>(":is([type=text], [type=number], textarea):focus");
  const caret: [number | null, number | null] = [typed?.selectionStart ?? null, typed?.selectionEnd ?? null];
  // A browser may report a change as the field is removed, and its text is unfinished.
  const mute = (event: Event) => event.stopPropagation();
  typed?.addEventListener("change", mute);
  replace();
  typed?.removeEventListener("change", mute);
  for (const before of kept) copyChoice(before, twinOf(before, content));
  const after = typed && twinOf(typed, content);
  if (!after || after === typed) return;
  after.focus();
  copyTyping(typed, after, caret);
}

/** Replaces everything in a part but `kept` and its ancestors. */
function replaceAround(part: Element, kept: Element, twin: Element): void {
  const [parent, twinParent] = [kept.parentElement, twin.parentElement];
  if (kept === part || !parent || !twinParent) return;
  const fresh = [...twinParent.childNodes];
  for (const node of [...parent.childNodes]) if (node !== kept) node.remove();
  kept.before(...fresh.slice(0, fresh.indexOf(twin)));
  kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  replaceAround(part, parent, twinParent);
}

/**
 * Foundry's editor loses its unsaved text if it leaves the page, even to come back. It lies deep in its part, which is
 * therefore redrawn around it. @returns false if the part has no open editor.
 */
function redrawAroundEditor(part: HTMLElement | undefined, fresh: HTMLElement): boolean {
  const editor = [...(part?.querySelectorAll<Editor>("prose-mirror") ?? [])].find(({ open }) => open);
  const twin = editor && fresh.querySelector(`prose-mirror[name="${editor.name}"]`);
  // A window that is opened again still remembers its last parts.
  if (!part?.isConnected || !twin) return false;
  const focused = part.querySelector<HTMLElement>(":focus");
  const scrolls = [...part.querySelectorAll(".dh-page")].map(({ scrollTop }) => scrollTop);
  replaceAround(part, editor, twin);
  if (focused && !focused.isConnected) twinOf(focused, part)?.focus();
  part.querySelectorAll(".dh-page").forEach((page, index) => (page.scrollTop = scrolls[index] ?? 0));
  return true;
}

/** For an application that has Foundry's Handlebars mixin. */
export function CarefulRedrawMixin(Base: typeof foundry.applications.api.ApplicationV2<object>): unknown {
  return class CarefulRedraw extends Base {
    declare readonly parts: Record<string, HTMLElement>;

    override async render(...options: never[]): Promise<this> {
      if (isHeld(this.element)) {
        await released(this.element);
        // The click may have closed the window.
        if (this.state < Base.RENDER_STATES.NONE) return this;
      }
      return await super.render(...options);
    }

    /** A press may begin while the templates are filled, and its click may change what they show. */
    protected override async _renderHTML(context: object, options: never): Promise<unknown> {
      const result: unknown = await super._renderHTML(context, options);
      if (!isHeld(this.element)) return result;
      await released(this.element);
      return await this._renderHTML(await this._prepareContext(options), options);
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      keepingInput(content, () => {
        const others = Object.entries(result).filter(([id, fresh]) => !redrawAroundEditor(this.parts[id], fresh));
        super._replaceHTML(Object.fromEntries(others), content, options);
      });
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("dragend", () => draggedFrom.add(this.element));
      this.element.addEventListener("pointerdown", () => draggedFrom.delete(this.element), { capture: true });
      this.element.addEventListener("input", ({ target }) => void (target && unfinished.add(target)));
      this.element.addEventListener("change", ({ target }) => void (target && unfinished.delete(target)));
    }
  };
}
