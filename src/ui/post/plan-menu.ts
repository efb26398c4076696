/** The action menu, for a turn that is still to come. */
import { templatePath } from "../../paths.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import { fitTo, MAX_ACTIONS } from "../../rules/engine/draft.ts";
import { clone, type Fight, fighterOf, findFighter } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { takeWalk } from "../../rules/engine/tactic.ts";
import { actionOf, refusalOf } from "../../rules/engine/task.ts";
import { combatantOf, fighterIdOfCombatant, locate } from "../../table/fighters.ts";
import { foreseen, hasHadItsTurn, needsWalk, walkFor } from "../../table/post/foresight.ts";
import { MAX_PROSE, pendingPlan } from "../../table/post/plans.ts";
import { isHopeless, withdrawPlan, writePlan } from "../../table/post/write-plan.ts";
import { ActionMenu } from "../menu/action-menu.ts";
import type { MenuState } from "../menu/context.ts";
import { fightFor } from "../menu/draft.ts";
import { lastAimOf } from "../menu/last-aim.ts";
import { openingDraft, type Wish } from "../menu/opening.ts";
import { viewerOf } from "../reader.ts";
import { notify, t, translate } from "../translate.ts";
import { setbackText, stepText } from "./summary.ts";

/** The plan, but for the action that is being chosen. */
interface Outline {
  combatant: Combatant;
  before: Declaration[];
  /** That action is left out. */
  idle: boolean;
  /** Until the user says, it follows whether the target is in reach. */
  approach?: boolean;
}

/** Prose that has not been kept yet. Unless a plan has other prose, closing the menu does not lose it. */
const unsent = new WeakMap<Combatant, string>();

export class PlanMenu extends ActionMenu {
  static override DEFAULT_OPTIONS = {
    classes: ["dh-planning"],
    actions: { addStep: PlanMenu.#addStep, removeStep: PlanMenu.#removeStep, withdraw: PlanMenu.#withdraw },
  } as never;

  static override PARTS = { ...ActionMenu.PARTS, plan: { template: templatePath("post/plan") } };

  private constructor(
    ruleset: Ruleset,
    draft: Declaration,
    private readonly outline: Outline,
  ) {
    super(ruleset, draft);
  }

  /** A wish for nothing in particular opens the plan that there is. Any other keeps only its prose. */
  static async plan(ruleset: Ruleset, wish: Wish): Promise<void> {
    const combatant = combatantOf(wish.by);
    const by = combatant && fighterIdOfCombatant(combatant);
    if (!combatant || !by) return notify("warn", t("Table.noTurnToPlan", { name: locate(wish.by)?.name ?? "" }));
    const pending = pendingPlan(combatant);
    if (pending?.plan.text) unsent.delete(combatant);
    const plan = wish.at.length === 0 && !wish.action && !wish.options ? pending?.plan : undefined;
    const before = (plan?.steps ?? []).flatMap((step) => (actionOf(ruleset, step.do) ? { ...step, by } : []));
    const last = before.pop();
    const outline = { combatant, before, idle: plan?.steps.length === 0, approach: plan?.approach ? true : undefined };
    await PlanMenu.#openOn(ruleset, { ...(last ? { ...last, action: last.do } : wish), by }, outline);
  }

  static async #openOn(ruleset: Ruleset, wish: Wish, outline: Outline): Promise<void> {
    const fight = foreseen(ruleset, fightFor(ruleset, wish), outline.combatant, outline.before);
    if (!findFighter(fight, wish.by)) return notify("warn", t("Refusal.fighterGone"));
    await new PlanMenu(ruleset, openingDraft(ruleset, fight, wish, lastAimOf(wish.by)), outline).open();
  }

  override get title(): string {
    const { combatant } = this.outline;
    const isDue = combatant.parent?.combatant === combatant && !hasHadItsTurn(this.ruleset, combatant);
    return t(isDue ? "Plan.thisTurn" : "Plan.nextTurn", { name: locate(this.draft.by)?.name ?? "" });
  }

  protected override foresee(present: Fight): Fight {
    return foreseen(this.ruleset, present, this.outline.combatant, this.outline.before);
  }

  protected override followedHooks(): string[] {
    return [...super.followedHooks(), "updateUser"];
  }

  protected override context(): object {
    const state = this.menuState();
    const { combatant, before, idle } = this.outline;
    const pending = pendingPlan(combatant);
    const refusal = state && !idle ? refusalOf(this.ruleset, state.fight, declarationOf(state)) : null;
    const approach = state && !idle ? this.#approach(state) : undefined;
    const reason = refusal && !(approach?.checked && approach.isNeeded) && translate(refusal.reason, viewerOf());
    return {
      ...super.context(),
      id: this.id,
      planning: true,
      idle,
      approach,
      before: before.map(stepText),
      setback: pending && setbackText(pending),
      warning: reason && (isHopeless(refusal) ? reason : t("Plan.warning", { reason })),
      blocked: !state || isHopeless(refusal),
      mayGoOn: !idle && before.length + 1 < MAX_ACTIONS,
      mayWithdraw: pending !== undefined,
      maxProse: MAX_PROSE,
    };
  }

  /** The prose is no part of the context that is compared, so that typing it redraws nothing. */
  protected override async _prepareContext(): Promise<object> {
    return { ...(await super._prepareContext()), text: this.#text };
  }

  protected override async _onFirstRender(context: object, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "text") unsent.set(this.outline.combatant, value);
      else if (name === "idle" || name === "approach") this.outline[name] = checked;
    });
  }

  get #text(): string {
    const { combatant } = this.outline;
    return unsent.get(combatant) ?? pendingPlan(combatant)?.plan.text ?? "";
  }

  /** @returns nothing when there is nobody to walk to. */
  #approach(state: MenuState) {
    const { ruleset } = this;
    const [fight, declaration] = [clone(state.fight), declarationOf(state)];
    const walk = locate(declaration.by)?.token && walkFor(ruleset, fight, declaration);
    if (!walk) return undefined;
    const isNeeded = needsWalk(ruleset, fight, declaration);
    const walker = fighterOf(fight, walk.by);
    takeWalk(ruleset, fight, walker, walk);
    const label = t(ruleset.tactic.isSpent(fight, walker) ? "Plan.approachOnly" : "Plan.approach");
    return { label, isNeeded, checked: this.outline.approach ?? isNeeded };
  }

  protected override async send(declaration: Declaration): Promise<boolean> {
    const { combatant, before, idle, approach } = this.outline;
    const state = this.menuState();
    const options = {
      text: this.#text,
      approach: approach ?? (state && !idle && this.#approach(state)?.checked) === true,
    };
    // A module's hook may change them in place.
    const isKept = await writePlan(declaration.by, clone(idle ? before : [...before, declaration]), options);
    if (isKept) unsent.delete(combatant);
    return isKept;
  }

  static async #addStep(this: PlanMenu, { detail }: PointerEvent): Promise<void> {
    const state = this.menuState();
    if (!state || detail > 1) return;
    const approach = this.outline.approach ?? (this.#approach(state)?.checked ? true : undefined);
    const outline = { ...this.outline, approach, before: [...this.outline.before, declarationOf(state)] };
    await PlanMenu.#openOn(this.ruleset, { by: this.draft.by, at: this.draft.at.slice(0, 1) }, outline);
  }

  static #removeStep(this: PlanMenu, _event: Event, { dataset }: HTMLElement): void {
    this.outline.before = this.outline.before.toSpliced(Number(dataset.place), 1);
    void this.render();
  }

  static async #withdraw(this: PlanMenu): Promise<void> {
    unsent.set(this.outline.combatant, this.#text);
    if (await withdrawPlan(this.draft.by)) await this.close();
  }
}

function declarationOf({ action, fight, draft }: MenuState): Declaration {
  return fitTo(action, fight, draft);
}
