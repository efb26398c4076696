/** What a click on a die opens for the GM: its roll's faces, and what would come of others. */
import { type Card, findCard } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { Amendment, type History, historyOf, type PastRoll } from "../../rules/engine/amendment.ts";
import { formatDice } from "../../rules/engine/dice.ts";
import { whyImpossible } from "../../rules/engine/faces.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { rollLabel } from "../../rules/engine/play.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { whyNotAmendable } from "../../table/cards/amend.ts";
import { request } from "../../table/requests.ts";
import { type Viewer, viewerOf } from "../reader.ts";
import { notify, t, translate } from "../translate.ts";
import { facesView } from "./dice.ts";
import { cardTemplate } from "./template.ts";

/** In pixels: from the die, and from the edge of the screen. */
const GAP = 9;
const MOST_LINES = 4;

let opened: DieEditor | undefined;

/** @param die its button, which says which roll it belongs to, and its place in that roll. */
export async function editDie(card: Card, die: HTMLElement): Promise<void> {
  const anchor = die.getBoundingClientRect();
  const [refusal, template] = await Promise.all([whyNotAmendable(card), cardTemplate("die-editor")]);
  if (refusal) return notify("warn", translate(refusal));
  const ruleset = await loadRuleset(card.system.ruleset);
  opened?.close();
  opened = new DieEditor(ruleset, card, die);
  opened.open(template, anchor);
}

class DieEditor {
  readonly #form: HTMLFormElement;
  readonly #history: History;
  readonly #index: number;
  readonly #roll: PastRoll;
  readonly #revision: number;
  readonly #viewer: Viewer;
  readonly #listeners = new AbortController();
  /** Which of the roll's dice the GM is on. */
  #place: number;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly card: Card,
    private readonly die: HTMLElement,
  ) {
    this.#form = die.ownerDocument.createElement("form");
    this.#history = historyOf(ruleset, card.system.record);
    this.#index = Number(die.dataset.roll);
    this.#place = Number(die.dataset.place);
    this.#roll = this.#history.rolls[this.#index] as PastRoll;
    this.#revision = card.system.revision;
    this.#viewer = viewerOf(card.system.cast);
  }

  open(template: (context: object) => string, anchor: DOMRect): void {
    const { name, dice, by, faces } = this.#roll;
    const title = this.die.dataset.label ?? translate(rollLabel(name));
    const form = Object.assign(this.#form, { className: "daemon-hunter dh-die-editor", noValidate: true });
    form.setAttribute("role", "dialog");
    form.setAttribute("aria-label", t("Die.change", { roll: title }));
    form.innerHTML = template({
      title,
      who: by && this.#viewer.nameOf(by),
      formula: formatDice(dice),
      ...facesView(dice, faces),
      several: faces.length > 1,
    });
    form.ownerDocument.body.append(form);
    this.#listen();
    this.#foretell();
    this.#standBy(anchor);
    this.die.setAttribute("aria-expanded", "true");
    this.#inputs[this.#place]?.focus();
  }

  close(): void {
    this.#listeners.abort();
    this.#form.remove();
    this.die.setAttribute("aria-expanded", "false");
  }

  get #inputs(): HTMLInputElement[] {
    return [...this.#form.querySelectorAll("input")];
  }

  /** Null for a die that is left empty. */
  get #faces(): (number | null)[] {
    return this.#inputs.map(({ value }) => (value === "" ? null : Number(value)));
  }

  #listen(): void {
    const form = this.#form;
    const { signal } = this.#listeners;
    form.addEventListener("focusin", ({ target }) => {
      const place = this.#inputs.indexOf(target as HTMLInputElement);
      if (place < 0) return;
      this.#place = place;
      for (const [index, input] of this.#inputs.entries())
        input.parentElement?.classList.toggle("current", index === place);
      this.#inputs[place]?.select();
    });
    form.addEventListener("input", () => this.#foretell());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#confirm();
    });
    form.addEventListener("click", ({ target }) => {
      const { reroll } = (target as Element).closest<HTMLElement>("[data-reroll]")?.dataset ?? {};
      if (reroll)
        void this.#send(this.#faces.map((face, place) => (reroll === "all" || place === this.#place ? null : face)));
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry would close every window as well.
      event.stopPropagation();
      this.#leave();
    });
    for (const type of ["pointerdown", "wheel"]) {
      const closeUnlessInside = ({ target }: Event) => void (form.contains(target as Node) || this.close());
      form.ownerDocument.addEventListener(type, closeUnlessInside, { capture: true, passive: true, signal });
    }
  }

  /** Above the die, so that it grows away from the pointer; below when there is no room. */
  #standBy(anchor: DOMRect): void {
    const { style, offsetWidth, offsetHeight, ownerDocument } = this.#form;
    const { clientWidth, clientHeight } = ownerDocument.documentElement;
    const middle = anchor.left + anchor.width / 2;
    const left = Math.max(Math.min(middle - offsetWidth / 2, clientWidth - offsetWidth - GAP), GAP);
    const isBelow = anchor.top < offsetHeight * 1.5 && anchor.top < clientHeight - anchor.bottom;
    this.#form.classList.add(isBelow ? "below" : "above");
    style.left = `${left}px`;
    style.setProperty("--point", `${middle - left}px`);
    if (isBelow) style.top = `${anchor.bottom + GAP}px`;
    else style.bottom = `${clientHeight - anchor.top + GAP}px`;
  }

  /** Plays the card with the faces as typed, as far as it goes without a new die or choice. */
  #foretell(): void {
    const faces = this.#faces;
    const impossible = whyImpossible(this.#roll.dice, faces);
    this.#form.querySelector("[type=submit]")?.toggleAttribute("disabled", impossible !== null);
    if (impossible) return this.#say([translate(impossible)], faces.includes(null) ? "neutral" : "refused");

    const { play, need } = new Amendment(this.ruleset, this.#history, this.#index, faces as number[]).foretell();
    const row = play.rows[this.#roll.row];
    const told = row?.outcome ? [row.outcome, ...row.notes].slice(0, MOST_LINES) : [];
    const lines = told.map((words) => translate(words, this.#viewer));
    if (need && "die" in need) lines.push(t("Die.thenRolled", { roll: translate(rollLabel(need.die.name)) }));
    if (need && "question" in need)
      lines.push(t("Die.thenAsked", { question: translate(need.question.words, this.#viewer) }));
    this.#say(lines, row?.outcome ? row.tone : "neutral");
  }

  #say(lines: string[], tone: string): void {
    const output = this.#form.querySelector("output") as HTMLOutputElement;
    output.className = tone;
    output.replaceChildren(
      ...lines.map((textContent) => Object.assign(document.createElement("span"), { textContent })),
    );
  }

  #confirm(): void {
    const faces = this.#faces;
    if (isSame(faces, this.#roll.faces)) this.#leave();
    else if (!whyImpossible(this.#roll.dice, faces)) void this.#send(faces);
  }

  /** @param faces null for a die to roll again. */
  async #send(faces: (number | null)[]): Promise<void> {
    const form = this.#form;
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    const { name: die } = this.#roll;
    const nth = this.#history.rolls.slice(0, this.#index).filter(({ name }) => name === die).length;
    const { done, notice } = await request({
      kind: "amend",
      card: this.card.id,
      revision: this.#revision,
      die,
      nth,
      faces,
    });
    form.ariaBusy = "false";
    const isStillOfUse = !done && form.isConnected && findCard(this.card.id)?.system.revision === this.#revision;
    if (isStillOfUse && notice) return this.#say([translate(notice)], "refused");
    if (notice) notify("warn", translate(notice));
    this.#leave();
  }

  /** The keyboard goes back to the die, which the card's redraw may have replaced. */
  #leave(): void {
    const hadFocus = this.#form.contains(this.#form.ownerDocument.activeElement);
    this.close();
    const { roll, place } = this.die.dataset;
    const twin = `#chat [data-message-id="${this.card.id}"] .${this.die.classList[0]}[data-roll="${roll}"][data-place="${place}"]`;
    if (hadFocus)
      (this.die.isConnected ? this.die : document.querySelector<HTMLElement>(twin))?.focus({ preventScroll: true });
  }
}
