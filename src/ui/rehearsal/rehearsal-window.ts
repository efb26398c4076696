/** The GM's window that plays the present fight a thousand times, says how hard it is, and tries other numbers of enemies. */
import morphdom from "morphdom";
import { templatePath } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { causeOf } from "../../rules/engine/errors.ts";
import type { Difficulty } from "../../rules/engine/rehearsal/difficulty.ts";
import { type Counts, countsOf, mostEnemies, totalOf } from "../../rules/engine/rehearsal/line-up.ts";
import { sidesStanding } from "../../rules/engine/rehearsal/run-through.ts";
import { Search } from "../../rules/engine/rehearsal/search.ts";
import { type PlayFights, Trial } from "../../rules/engine/rehearsal/trial.ts";
import { activeProfile } from "../../settings.ts";
import { type Parts, PartsApplication } from "../application.ts";
import { notify, t } from "../translate.ts";
import { contextOf, type Run } from "./context.ts";
import { readCombat } from "./setup.ts";
import { Stage } from "./stage.ts";
import { withWorkers } from "./workers.ts";

const FIGHTS = 1000;
const TEMPLATE = templatePath("rehearsal/window");
/** Slow enough for the figures to be read while they settle. */
const REDRAW_EVERY_MS = 400;

let shown: RehearsalWindow | undefined;

/** @param seed the same one gives the same figures for the same fight. */
export async function openRehearsal(combat: Combat, seed = randomSeed()): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("Rehearsal.gmOnly"));
  if (!Number.isInteger(seed)) throw new TypeError(`A rehearsal's seed must be a whole number, not "${seed}"`);
  await (shown ??= new RehearsalWindow()).rehearse(combat, seed);
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What the GM has unfolded, and whatever has not changed, stays as it is. */
function needsUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
  return !from.isEqualNode(to);
}

class RehearsalWindow extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-rehearsal",
    classes: ["daemon-hunter", "dh-rehearsal"],
    window: { title: "DH.Rehearsal.title", icon: "fa-solid fa-chart-simple" },
    position: { width: 600, top: 60 },
    actions: {
      cancel: RehearsalWindow.#onCancel,
      again: RehearsalWindow.#onAgain,
      step: RehearsalWindow.#onStep,
      reset: RehearsalWindow.#onReset,
      search: RehearsalWindow.#onSearch,
    },
  };

  static override PARTS: Parts = { body: { template: TEMPLATE, templates: [templatePath("rehearsal/chart")] } };

  #combat: Combat | undefined;
  #run: Run | undefined;
  #stopper = new AbortController();
  /** The numbers that the GM last chose. A search keeps their proportions, whatever the one before it found. */
  #chosen: Counts = [];
  /** By `performance.now`. */
  #drawnAt = -Infinity;

  /** Resolves once the last figures are shown, or the run has been given up. @param before whose choices to keep. */
  async rehearse(combat: Combat, seed: number, before?: Run): Promise<void> {
    const { signal } = this.#stop();
    const ruleset = await loadRuleset(activeProfile().id);
    const staging = await readCombat(combat, ruleset.profile);
    if (signal.aborted) return;
    if (sidesStanding(ruleset, staging.setup.fight.fighters).length < 2) return notify("warn", t("Rehearsal.oneSide"));

    this.#combat = combat;
    const stage = new Stage(ruleset, staging, before?.stage.countsHidden ?? false);
    const isSameScene = before && JSON.stringify(before.stage.kinds) === JSON.stringify(stage.kinds);
    await this.#try(stage, seed, isSameScene ? before.trial.counts : countsOf(stage.kinds));
  }

  #try(stage: Stage, seed: number, counts: Counts): Promise<void> {
    this.#chosen = counts;
    return this.#start(stage, seed, counts);
  }

  async #start(stage: Stage, seed: number, counts: Counts, search?: Search): Promise<void> {
    const { signal } = this.#stop();
    const { ruleset, setup, kinds } = stage;
    const trial = new Trial(ruleset, setup, kinds, counts);
    const isFight = sidesStanding(ruleset, trial.setup.fight.fighters).length > 1;
    const status = search ? "searching" : isFight ? "running" : "oneSide";
    const run: Run = (this.#run = { stage, seed, trial, fights: FIGHTS, search, status, cause: "" });
    this.#drawnAt = -Infinity;
    await (this.rendered ? this.#update() : this.#open());
    if (status === "oneSide") return;
    // Copying a crowd to the workers takes as long as drawing the window, so each has a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      const job = { rulesetId: ruleset.profile.id, seed, isUrgent: search !== undefined };
      await withWorkers(job, signal, (play) => this.#play(run, play));
      run.status = signal.aborted ? "stopped" : "done";
    } catch (error) {
      run.status = "failed";
      run.cause = causeOf(error);
      throw error;
    } finally {
      if (this.#run === run) await this.#update();
    }
  }

  /** The fights that confirm a search's answer may make its neighbour the better one, which is then played in turn. */
  async #play(run: Run, play: PlayFights): Promise<void> {
    const { search } = run;
    const playOut = () => run.trial.playUpTo(run.fights, play, () => this.#progress(run));
    if (!search) return playOut();
    await search.run(play);
    run.status = "running";
    while (run.trial !== search.best) {
      run.trial = search.best;
      run.fights = search.fightsToConfirm(run.trial);
      await Promise.all([this.#update(), playOut()]);
    }
  }

  #progress(run: Run): void {
    const { scoreboard } = run.trial;
    this.element.querySelector("progress")?.setAttribute("value", String(scoreboard.fights));
    // The last results are drawn with the end of the run.
    if (scoreboard.fights === run.fights || performance.now() - this.#drawnAt < REDRAW_EVERY_MS) return;
    this.#drawnAt = performance.now();
    void this.#update();
  }

  #stop(): AbortController {
    this.#stopper.abort();
    return (this.#stopper = new AbortController());
  }

  async #open(): Promise<void> {
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>(".dh-rehearsal-status button")?.focus();
  }

  /** In place, which keeps the focus and the button under the pointer, and spares a large chart its layout. */
  async #update(): Promise<void> {
    const context = (await this._prepareContext()) as Record<string, unknown>;
    const html = await foundry.applications.handlebars.renderTemplate(TEMPLATE, context);
    const body = this.rendered && this.#run && this.element.querySelector(".dh-rehearsal-body");
    if (body) morphdom(body, html.trim(), { childrenOnly: true, onBeforeElUpdated: needsUpdate });
  }

  protected override _prepareContext(): Promise<object> {
    // A redraw may still be queued when the window closes.
    return Promise.resolve(this.#run ? contextOf(this.#run) : {});
  }

  protected override async _onFirstRender(context: object, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
    this.element.addEventListener("toggle", () => this.rendered && this.setPosition({}), true);
  }

  /** The workers stop at once, without waiting for the window to fade. */
  override close(options?: object): Promise<this> {
    this.#stop();
    this.#run = undefined;
    return super.close(options);
  }

  async #onChange(input: HTMLInputElement): Promise<void> {
    if (!this.#run) return;
    const { stage, seed, trial } = this.#run;
    if (input.name === "hidden") {
      const next = new Stage(stage.ruleset, stage.staging, input.checked);
      await this.#try(next, seed, countsOf(next.kinds));
    } else if (input.name === "count") {
      const kind = Number(input.dataset.kind);
      if (!input.reportValidity()) input.value = String(trial.counts[kind]);
      else await this.#setCount(kind, input.valueAsNumber);
    }
  }

  async #setCount(kind: number, count: number): Promise<void> {
    if (!this.#run) return;
    const { stage, seed, trial } = this.#run;
    const counts = trial.counts.with(kind, count);
    if (count >= 0 && totalOf(counts) <= mostEnemies(stage.kinds)) await this.#try(stage, seed, counts);
  }

  static async #onStep(this: RehearsalWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const kind = Number(dataset.kind);
    await this.#setCount(kind, (this.#run?.trial.counts[kind] ?? 0) + Number(dataset.by));
  }

  static async #onReset(this: RehearsalWindow): Promise<void> {
    if (this.#run) await this.#try(this.#run.stage, this.#run.seed, countsOf(this.#run.stage.kinds));
  }

  static async #onSearch(this: RehearsalWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (!this.#run) return;
    const { stage, seed, trial } = this.#run;
    const varied = this.element.querySelector<HTMLSelectElement>("[name=varied]")?.value;
    const mix = totalOf(this.#chosen) > 0 ? this.#chosen : countsOf(stage.kinds);
    const wish = {
      difficulty: dataset.difficulty as Difficulty,
      ...(varied ? { kind: Number(varied), counts: trial.counts } : { counts: mix }),
    };
    await this.#start(stage, seed, trial.counts, new Search(stage.ruleset, stage.setup, stage.kinds, wish));
  }

  static #onCancel(this: RehearsalWindow): void {
    this.#stop();
  }

  /** By its second click, a double click on Cancel is on this button. */
  static async #onAgain(this: RehearsalWindow, { detail }: MouseEvent): Promise<void> {
    if (this.#combat && detail <= 1) await this.rehearse(this.#combat, randomSeed(), this.#run);
  }
}
