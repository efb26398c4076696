/** The GM's window that plays the present fight a thousand times and charts how it goes. */
import morphdom from "morphdom";
import { templatePath } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { causeOf } from "../../rules/engine/errors.ts";
import { type Outcome, Scoreboard } from "../../rules/engine/rehearsal/findings.ts";
import { sidesStanding } from "../../rules/engine/rehearsal/run-through.ts";
import { activeProfile } from "../../settings.ts";
import { type Parts, PartsApplication } from "../application.ts";
import { notify, t } from "../translate.ts";
import { chartOf, localised } from "./chart.ts";
import { readCombat, type Staging } from "./setup.ts";
import { playInWorkers } from "./workers.ts";

const FIGHTS = 1000;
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

/** What the GM has folded or unfolded stays so. */
function needsUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
  return !from.isEqualNode(to);
}

interface Run {
  combat: Combat;
  staging: Staging;
  scoreboard: Scoreboard;
  tactics: string;
  status: "running" | "done" | "stopped" | "failed";
  /** Why it failed. */
  cause: string;
  /** When the chart was last drawn, by `performance.now`. */
  drawnAt: number;
}

class RehearsalWindow extends PartsApplication {
  static override DEFAULT_OPTIONS = {
    id: "daemon-hunter-rehearsal",
    classes: ["daemon-hunter", "dh-rehearsal"],
    window: { title: "DH.Rehearsal.title", icon: "fa-solid fa-chart-simple" },
    position: { width: 600, top: 60 },
    actions: { cancel: RehearsalWindow.#onCancel, again: RehearsalWindow.#onAgain },
  };

  /** Two parts, so that redrawing the chart does not replace the button under the pointer. */
  static override PARTS: Parts = {
    status: { template: templatePath("rehearsal/status") },
    chart: { template: templatePath("rehearsal/chart"), scrollable: [".dh-rehearsal-chart"] },
  };

  #run: Run | undefined;
  #stopper = new AbortController();

  static #onCancel(this: RehearsalWindow): void {
    this.#stopper.abort();
  }

  static async #onAgain(this: RehearsalWindow): Promise<void> {
    if (this.#run) await this.rehearse(this.#run.combat, randomSeed());
  }

  /** Resolves once the last figures are shown, or the run has been given up. */
  async rehearse(combat: Combat, seed: number): Promise<void> {
    this.#stopper.abort();
    const { signal } = (this.#stopper = new AbortController());
    const ruleset = await loadRuleset(activeProfile().id);
    const staging = await readCombat(combat, ruleset.profile);
    const { setup } = staging;
    if (signal.aborted) return;
    if (sidesStanding(ruleset, setup.fight.fighters).length < 2) return notify("warn", t("Rehearsal.oneSide"));

    const scoreboard = new Scoreboard(ruleset, setup.fight);
    const tactics = t(`${ruleset.profile.words}.tactics`);
    const run: Run = { combat, staging, scoreboard, tactics, status: "running", cause: "", drawnAt: -Infinity };
    this.#run = run;
    await this.#draw();
    // Copying a crowd to the workers takes as long as drawing the window, so each has a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      const job = { rulesetId: ruleset.profile.id, setup, seed, fights: FIGHTS };
      await playInWorkers(job, signal, (outcomes) => this.#count(run, outcomes));
      run.status = scoreboard.fights === FIGHTS ? "done" : "stopped";
    } catch (error) {
      run.status = "failed";
      run.cause = causeOf(error);
      throw error;
    } finally {
      if (this.#run === run) await this.#updateChart();
      if (this.#run === run) await this.#draw(["status"]);
    }
  }

  #count(run: Run, outcomes: Outcome[]): void {
    for (const outcome of outcomes) run.scoreboard.add(outcome);
    this.element.querySelector("progress")?.setAttribute("value", String(run.scoreboard.fights));
    // The last results are drawn with the end of the run.
    if (run.scoreboard.fights === FIGHTS || performance.now() - run.drawnAt < REDRAW_EVERY_MS) return;
    run.drawnAt = performance.now();
    void this.#updateChart();
  }

  /** In place, since laying out a large party's chart afresh would hold the page up each time. */
  async #updateChart(): Promise<void> {
    const context = (await this._prepareContext()) as Record<string, unknown>;
    const html = await foundry.applications.handlebars.renderTemplate(templatePath("rehearsal/chart"), context);
    const body = this.rendered && this.element.querySelector(".dh-rehearsal-body");
    if (body) morphdom(body, html.trim(), { childrenOnly: true, onBeforeElUpdated: needsUpdate });
  }

  /** The one button is replaced with each state, so the keyboard's focus is handed on to the new one. */
  async #draw(parts?: string[]): Promise<void> {
    const takesFocus = !this.rendered || this.element.querySelector(".dh-rehearsal-status :focus") !== null;
    await this.render({ force: true, ...(parts && { parts }) });
    if (takesFocus) this.element.querySelector<HTMLElement>(".dh-rehearsal-status button")?.focus();
  }

  /** The workers stop at once, without waiting for the window to fade. */
  override close(options?: object): Promise<this> {
    this.#stopper.abort();
    this.#run = undefined;
    return super.close(options);
  }

  protected override _prepareContext(): Promise<object> {
    // A redraw may still be queued when the window closes.
    if (!this.#run) return Promise.resolve({});
    const { staging, scoreboard, tactics, status, cause } = this.#run;
    const played = scoreboard.fights;
    return Promise.resolve({
      running: status === "running",
      failed: status === "failed",
      fights: FIGHTS,
      status: t(`Rehearsal.Status.${status}`, { played: localised(played), fights: localised(FIGHTS), cause }),
      chart: played > 0 && status !== "failed" && chartOf(scoreboard.findings(), staging),
      tactics,
      leftOut: staging.leftOut.length > 0 && t("Rehearsal.leftOut", { names: staging.leftOut.join(", ") }),
    });
  }
}
