import { templatePath } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { type Intervention, interventionRefusal, type InterventionTask } from "../../rules/engine/intervention.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { activeProfile } from "../../settings.ts";
import type { Located } from "../../table/fighters.ts";
import { intervene } from "../../table/requests.ts";
import { snapshot } from "../../table/snapshot.ts";
import { FollowingWindow } from "../following-window.ts";
import { t, translate } from "../translate.ts";
import { interventionOf } from "./calls.ts";
import { everyone, fightersAmong, type Group, GROUPS, likelyGroup } from "./fighters.ts";
import { amountIn, controlView, optionsFrom, relevant } from "./form.ts";

export interface Opening {
  do: string;
  /** By default, those targeted or selected. */
  fighters?: string[];
  /** The one whose HUD was used. The others that are selected with it come too. */
  token?: TokenDocument;
  /** Its roll gives the amount. */
  message?: ChatMessage;
}

type Input = HTMLInputElement | HTMLSelectElement;

/** Harm, healing, a fall, a check or rest, for any fighters. Nothing happens until it is confirmed. */
export class InterventionWindow extends FollowingWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["daemon-hunter", "dh-intervention"],
    // Tokens are picked while it is open, so it keeps out of the middle of the map.
    position: { width: 460, left: 120, top: 80 },
    window: { minimizable: false },
    form: { handler: InterventionWindow.#confirm },
    actions: {
      group: InterventionWindow.#pickGroup,
      remove: InterventionWindow.#remove,
      dismiss: InterventionWindow.#dismiss,
    },
  };

  static override PARTS = { form: { template: templatePath("interventions/window"), scrollable: [".dh-chosen"] } };

  static #open: InterventionWindow | undefined;

  /** A group is followed as it changes on the canvas; a list stays as it is. */
  #who: Group | string[];
  #opponent = "";
  /** As typed. It is shared, so that an amount carries over from harm to healing. */
  readonly #entered: FieldValues = {};
  /** What is still to be filled in is no error until the GM confirms without it. */
  #tried = false;
  #sending = false;

  private constructor(
    private readonly ruleset: Ruleset,
    private intervention: Intervention,
    { fighters, token, message }: Opening,
  ) {
    super();
    const isSelected = GROUPS.selected().some(({ actor }) => actor === token?.actor);
    this.#who = fighters ?? (token ? (isSelected ? "selected" : [token.uuid]) : likelyGroup(intervention.id));
    if (message) this.#entered.amount = String(amountIn(message));
  }

  /** There is one at a time. */
  static async show(opening: Opening): Promise<void> {
    const [ruleset, intervention] = [await loadRuleset(activeProfile().id), await interventionOf(opening.do)];
    if (!intervention) return;
    void InterventionWindow.#open?.close({ animate: false });
    const window = (InterventionWindow.#open = new InterventionWindow(ruleset, intervention, opening));
    await window.render({ force: true });
    if (window.rendered) window.#focusFirstControl();
  }

  override get title(): string {
    return t("Intervention.title");
  }

  #chosen(): Located[] {
    return typeof this.#who === "string" ? GROUPS[this.#who]() : fightersAmong(this.#who);
  }

  /** Read afresh each time, since the game goes on while the window is open. */
  #state() {
    const { ruleset, intervention } = this;
    const [opponent] = fightersAmong(intervention.takesOpponent ? [this.#opponent] : []);
    const chosen = this.#chosen().filter(({ actor }) => actor !== opponent?.actor);
    const fighters = chosen.map(({ id }) => id);
    const fight = snapshot(ruleset.profile, [], { also: fighters.concat(opponent?.id ?? []) });
    const controls = relevant(intervention.controls(fight), this.#entered, opponent !== undefined);
    const request = {
      do: intervention.id,
      fighters,
      opponent: opponent?.id,
      options: optionsFrom(controls, this.#entered),
    };
    const task: InterventionTask = { kind: "intervention", ...request };
    return { chosen, controls, request, refusal: interventionRefusal([intervention], fight, task) };
  }

  protected override context(): object {
    const { chosen, controls, request, refusal } = this.#state();
    const [scene, views] = [
      everyone(),
      controls.map((control) => ({ ...controlView(control, this.#entered), more: control.more })),
    ];
    const entry = ({ id, name, img }: Located) => ({ id, name, img, selected: id === request.opponent });
    return {
      id: this.id,
      kinds: this.ruleset.interventions?.map(({ id }) => ({
        id,
        label: t(`Intervention.Name.${id}`),
        chosen: id === request.do,
      })),
      groups: Object.entries(GROUPS).map(([id, members]) => ({
        id,
        label: t(`Intervention.Group.${id}`, { count: members().length }),
        pressed: id === this.#who,
      })),
      chosen: chosen.map(entry),
      others: scene.filter(({ actor }) => !chosen.some((one) => one.actor === actor)).map(entry),
      opponents: this.intervention.takesOpponent && scene.map(entry),
      controls: views.filter(({ more }) => !more),
      moreControls: views.filter(({ more }) => more),
      refusal: refusal && this.#tried ? translate(refusal) : "",
      confirm: t(`Intervention.Confirm.${request.do}`),
    };
  }

  protected override followedHooks(): string[] {
    return ["controlToken", "targetToken"];
  }

  protected override async _onFirstRender(context: object, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => this.#enter(target as Input));
    this.element.addEventListener("change", ({ target }) => void this.#change(target as Input));
    this.element.addEventListener("toggle", () => this.rendered && this.setPosition({}), true);
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  protected override async refresh(): Promise<void> {
    if (!this.#sending) await super.refresh();
  }

  #focusFirstControl(): void {
    const first =
      this.element.querySelector<HTMLElement>("[data-control]") ?? this.element.querySelector("[type=submit]");
    first?.focus();
    if (first?.matches("[type=text]")) (first as HTMLInputElement).select();
  }

  #enter(input: Input): void {
    const { control } = input.dataset;
    if (control) this.#entered[control] = input.type === "checkbox" ? input.checked : input.value;
  }

  async #change(input: Input): Promise<void> {
    this.#enter(input);
    if (input.name === "opponent") this.#opponent = input.value;
    if (input.name === "add" && input.value) this.#who = [...this.#chosen().map(({ id }) => id), input.value];
    if (input.name === "intervention") {
      this.intervention = this.ruleset.interventions?.find(({ id }) => id === input.value) ?? this.intervention;
      this.#tried = false;
    }
    await this.refresh();
  }

  /** Foundry's own keys are off while a field has the focus, and Enter does not submit from every control. */
  #press(event: KeyboardEvent): void {
    const hasOwnUse = (event.target as HTMLElement).matches("button, summary");
    if (event.key !== "Escape" && (event.key !== "Enter" || hasOwnUse)) return;
    event.preventDefault();
    event.stopPropagation();
    void (event.key === "Escape" ? this.close() : InterventionWindow.#confirm.call(this));
  }

  static #pickGroup(this: InterventionWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#who = dataset.group as Group;
    void this.refresh();
  }

  static #remove(this: InterventionWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#who = this.#chosen().flatMap(({ id }) => (id === dataset.fighter ? [] : id));
    void this.refresh();
  }

  static #dismiss(this: InterventionWindow): void {
    void this.close();
  }

  static async #confirm(this: InterventionWindow): Promise<void> {
    if (this.#sending) return;
    const { request, refusal } = this.#state();
    this.#tried = true;
    if (refusal) return this.refresh();
    this.#sending = true;
    if (await intervene(request)) await this.close();
    else this.#sending = false;
  }
}
