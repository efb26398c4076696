import { templatePath } from "../../paths.ts";
import { type Action, type Declaration, MAX_TARGETS } from "../../rules/engine/action.ts";
import { fitTo } from "../../rules/engine/draft.ts";
import { accepts } from "../../rules/engine/field.ts";
import { type Fight, findFighter } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { actionOf } from "../../rules/engine/task.ts";
import { declare } from "../../table/requests.ts";
import { locate } from "../../table/fighters.ts";
import { isPausedForUser } from "../follow.ts";
import type { Parts } from "../application.ts";
import { FollowingWindow } from "../following-window.ts";
import { viewerOf } from "../reader.ts";
import { openRule } from "../rulebook.ts";
import { notify, translate, t } from "../translate.ts";
import { menuContext, type MenuState } from "./context.ts";
import { fightFor } from "./draft.ts";
import { lastAimOf } from "./last-aim.ts";
import { openingDraft, type Wish, withAllBlows } from "./opening.ts";
import { type Box, heightOf, widthOf } from "./placing.ts";
import { roomFor } from "./screen.ts";
import { candidatesFor, defaultTargets } from "./targets.ts";

/** A card's question that the menu answers, in place of declaring an action of its own. */
export interface Asking {
  target: string;
  stands(): boolean;
  send(declaration: Declaration): Promise<boolean>;
  onClose(): void;
}

interface Purpose {
  asking?: Asking;
  /** Carries the draft over to a plan. */
  toPlan?: (wish: Wish) => Promise<void>;
}

/** A door that opens clears a shot. */
const FOLLOWED = ["canvasPan", "collapseSidebar", "createWall", "updateWall", "deleteWall", "userConnected"];

/** Chooses an action, its targets and its options. Nothing is spent until it is confirmed. */
export class ActionMenu extends FollowingWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["daemon-hunter", "dh-menu"],
    position: { width: 560 },
    window: { minimizable: false },
    form: { handler: ActionMenu.#confirm },
    actions: {
      aim: ActionMenu.#aim,
      removeTarget: ActionMenu.#removeTarget,
      raiseTarget: ActionMenu.#raiseTarget,
      toggleRefused: ActionMenu.#toggleRefused,
      rule: ActionMenu.#openRule,
      dismiss: ActionMenu.#dismiss,
      plan: ActionMenu.#plan,
    },
  };

  static override PARTS: Parts = {
    menu: {
      template: templatePath("menu/menu"),
      templates: ["body", "menu/field", "menu/targets", "menu/aim"].map(templatePath),
      scrollable: [".dh-menu-actions", ".dh-menu-details"],
    },
  };

  static #open: ActionMenu | undefined;

  readonly #first: string;
  #showsRefused = false;
  /** Until the user counts them, the blows are all those left, however the round goes. */
  #blowsCounted: boolean;
  #sending = false;
  #room: Box | undefined;
  /** Where the menu last put itself. Anywhere else is the user's choice. */
  #corner: string | undefined;

  protected constructor(
    protected readonly ruleset: Ruleset,
    protected draft: Declaration,
    private readonly asking?: Asking,
    private readonly toPlan?: Purpose["toPlan"],
  ) {
    super();
    this.#first = draft.do;
    this.#blowsCounted = new Set(draft.at).size < draft.at.length;
  }

  /** @returns whether it is open. */
  static async show(ruleset: Ruleset, wish: Wish, { asking, toPlan }: Purpose): Promise<boolean> {
    const fight = fightFor(ruleset, wish);
    if (!findFighter(fight, wish.by)) {
      notify("warn", t("Refusal.fighterGone"));
      return false;
    }
    return new ActionMenu(ruleset, openingDraft(ruleset, fight, wish, lastAimOf(wish.by)), asking, toPlan).open();
  }

  /** There is one menu at a time. */
  protected async open(): Promise<boolean> {
    void ActionMenu.#open?.close({ animate: false });
    ActionMenu.#open = this;
    this.#pick(this.draft.do);
    await this.render({ force: true });
    this.#focus();
    return this.rendered;
  }

  /** The fight in which the action will be taken. */
  protected foresee(present: Fight): Fight {
    return present;
  }

  protected send(declaration: Declaration): Promise<boolean> {
    return this.asking?.send(declaration) ?? declare([declaration]);
  }

  override get title(): string {
    return t(this.asking ? "Menu.counterTitle" : "Menu.title", { name: locate(this.draft.by)?.name ?? "" });
  }

  /** Read afresh each time, since the fight goes on while the menu is open. Null once the fighter is gone. */
  protected menuState(): MenuState | null {
    const { ruleset, draft } = this;
    const candidates = this.asking ? [this.asking.target] : candidatesFor(draft.by);
    const fight = this.foresee(fightFor(ruleset, draft, candidates));
    const action = actionOf(ruleset, draft.do) as Action;
    if (!findFighter(fight, draft.by)) return null;
    const isHere = (id: string) => findFighter(fight, id) !== undefined;
    // A target that the user has named may step out of sight, but not be hidden by the GM.
    draft.at = draft.at.filter((id) => isHere(id) && viewerOf().sees(id));
    if (!this.#blowsCounted) draft.at = withAllBlows(action, fight, draft);
    const view = { first: this.#first, showsRefused: this.#showsRefused, answers: this.asking !== undefined };
    return { ruleset, fight, action, draft, candidates: candidates.filter(isHere), ...view };
  }

  protected override context(): object {
    const state = this.menuState();
    return state ? { ...menuContext(state), id: this.id } : { gone: true };
  }

  protected override followedHooks(): string[] {
    return this.asking ? [...FOLLOWED, "updateChatMessage", "deleteChatMessage"] : FOLLOWED;
  }

  protected override async _onFirstRender(context: object, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => this.#change(target as HTMLInputElement));
    this.element.addEventListener("toggle", () => this.rendered && this.#place(false), true);
    this.element.addEventListener("input", ({ target }) => this.#type(target as HTMLInputElement));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  protected override async _onRender(context: object, options: never): Promise<void> {
    await super._onRender(context, options);
    this.#place(true);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.asking?.onClose();
  }

  protected override async refresh(): Promise<void> {
    if (!this.rendered || this.#sending) return;
    if (this.asking && !this.asking.stands()) await this.close();
    else if (this.isStale) await this.render();
    else this.#place(false);
  }

  #place(mayPan: boolean): void {
    // Foundry 14 can detach a window, which then covers nothing.
    if (this.element.ownerDocument !== document) return;
    const corner = () => [this.position.left, this.position.top].join();
    const wasDragged = this.#corner !== undefined && this.#corner !== corner();
    const room = wasDragged ? undefined : roomFor([this.draft.by, ...this.draft.at], this.#room, mayPan);
    if (room) this.element.style.maxHeight = `${heightOf(room)}px`;
    // With no position, Foundry still brings a window that has grown back on the screen.
    this.setPosition(room ? { left: room.left, top: room.top, width: widthOf(room) } : {});
    this.#room = room;
    if (!wasDragged) this.#corner = corner();
  }

  /** What is being typed may lift the refusal, and a disabled Confirm would swallow the click that follows it. */
  #type({ type }: HTMLInputElement): void {
    const confirm = this.element.querySelector<HTMLButtonElement>("[type=submit]");
    if (confirm && type === "number") confirm.disabled = !this.asking && isPausedForUser();
  }

  static #toggleRefused(this: ActionMenu): void {
    this.#showsRefused = !this.#showsRefused;
    void this.render();
  }

  /** Foundry's own keys are off while a field has the focus, and Enter does not submit from every control. */
  #press(event: KeyboardEvent): void {
    const target = event.target as HTMLInputElement;
    const hasOwnUse = target.matches("button:not([data-action=aim][aria-pressed=true]), summary, textarea");
    if (event.key !== "Escape" && (event.key !== "Enter" || hasOwnUse)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") void this.close();
    else if (target.type !== "number" || this.#change(target)) void ActionMenu.#confirm.call(this);
  }

  /** @returns false when what was typed is refused. */
  #change(input: HTMLInputElement): boolean {
    const { draft } = this;
    const { field, target } = input.dataset;
    let taken = true;
    if (input.name === "do") this.#pick(input.value);
    else if (input.name === "override") draft.override = input.checked;
    else if (input.name === "target") this.#addTarget(input.value);
    else if (target) this.#setBlows(target, input.valueAsNumber);
    else if (field) taken = this.#setOption(field, input);
    // The list of targets goes with its last entry.
    if (input.name === "target") this.#renderKeepingFocus();
    else void this.render();
    return taken;
  }

  #pick(id: string): void {
    const before = this.menuState();
    // The targets that a sweep gathered, or several blows, do not carry over to another action.
    const isAnother = before !== null && id !== before.action.id;
    const at = isAnother ? this.draft.at.slice(0, 1) : this.draft.at;
    if (isAnother) this.#blowsCounted = false;
    this.draft = { ...this.draft, do: id, at, override: false };
    const state = this.menuState();
    if (state) this.draft.at = defaultTargets(state.action, state.fight, this.draft, state.candidates);
  }

  #addTarget(id: string): void {
    const state = this.menuState();
    if (!id || !state) return;
    const { max, repeats } = state.action.targets(state.fight, fitTo(state.action, state.fight, this.draft));
    this.draft.at = max > 1 || repeats ? [...this.draft.at, id] : [id];
  }

  #setBlows(target: string, typed: number): void {
    const { at } = this.draft;
    this.#blowsCounted = true;
    const blows = Math.clamp(Math.round(typed) || 1, 1, MAX_TARGETS);
    const blowsAt = (id: string) =>
      id === target ? Array<string>(blows).fill(id) : at.filter((other) => other === id);
    this.draft.at = [...new Set(at)].flatMap(blowsAt);
  }

  #setOption(id: string, input: HTMLInputElement): boolean {
    const state = this.menuState();
    const field = state?.action
      .fields(state.fight, fitTo(state.action, state.fight, this.draft))
      .find((one) => one.id === id);
    if (!field) return false;
    const value = field.kind === "toggle" ? input.checked : field.kind === "number" ? Number(input.value) : input.value;
    if (!input.validity.valid || !accepts(field, value)) {
      notify("warn", t("Table.badOption", { field: translate(field.label), value: input.value }));
      return false;
    }
    this.draft.options = { ...this.draft.options, [id]: value };
    return true;
  }

  static #aim(this: ActionMenu, _event: Event, button: HTMLElement): void {
    const { zone = "", side } = button.dataset;
    const field = button.closest<HTMLElement>("[data-body]")?.dataset.body ?? "";
    const aim = button.ariaPressed === "true" ? "" : zone;
    this.draft.options = { ...this.draft.options, [field]: aim, ...(side && { side }) };
    void this.render();
  }

  static #removeTarget(this: ActionMenu, _event: Event, { dataset }: HTMLElement): void {
    this.draft.at = this.draft.at.filter((id) => id !== dataset.id);
    this.#renderKeepingFocus();
  }

  static #raiseTarget(this: ActionMenu, _event: Event, { dataset }: HTMLElement): void {
    const { at } = this.draft;
    const order = [...new Set(at)];
    const place = order.indexOf(dataset.id ?? "");
    if (place > 0) order.splice(place - 1, 0, ...order.splice(place, 1));
    this.draft.at = order.flatMap((id) => at.filter((other) => other === id));
    this.#renderKeepingFocus();
  }

  /** The button that was pressed may be gone, and Enter and Escape need the focus to stay in the menu. */
  #renderKeepingFocus(): void {
    void this.render().then(() => this.#focus());
  }

  #focus(): void {
    if (this.rendered) this.element.querySelector<HTMLElement>("[name=do]:checked")?.focus();
  }

  static #openRule(this: ActionMenu, _event: Event, { dataset }: HTMLElement): void {
    void openRule(this.ruleset.profile.id, dataset.rule);
  }

  static async #plan(this: ActionMenu): Promise<void> {
    const { by, at, do: action, options } = this.draft;
    await this.toPlan?.({ by, at: this.#blowsCounted ? at : [...new Set(at)], action, options });
  }

  static #dismiss(this: ActionMenu): void {
    void this.close();
  }

  static async #confirm(this: ActionMenu): Promise<void> {
    const state = this.menuState();
    if (!state || this.#sending) return;
    this.#sending = true;
    const declaration = fitTo(state.action, state.fight, this.draft);
    if (await this.send(declaration)) await this.close();
    else {
      this.#sending = false;
      if (this.rendered) await this.render();
    }
  }
}
